#include "base/durable.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "base/text.h"

enum { LINKS_FOLLOWED_MAX = 40 };

/* The static functions that can fail return 0 or an errno. */

static char *folder_of(const char *path)
{
    char *copy = text_copy(path);
    char *folder = text_copy(dirname(copy));
    free(copy);
    return folder;
}

/* Unlike realpath, this also follows a link to a file that is yet to be made. */
static char *follow_links(const char *path)
{
    char *followed = text_copy(path);
    for (int i = 0; i < LINKS_FOLLOWED_MAX; i++) {
        char target[PATH_MAX] = "";
        if (readlink(followed, target, sizeof target - 1) < 0)
            break;
        char *folder = folder_of(followed);
        free(followed);
        followed = *target == '/' ? text_copy(target) : text_format("%s/%s", folder, target);
        free(folder);
    }
    return followed;
}

static int write_all(int file, const char *text, size_t size)
{
    while (size > 0) {
        const ssize_t written = write(file, text, size);
        if (written < 0 && errno != EINTR)
            return errno;
        text += MAX(written, 0);
        size -= (size_t)MAX(written, 0);
    }
    return 0;
}

static int close_after(int file, int fault)
{
    return close(file) < 0 && !fault ? errno : fault;
}

static int write_in_place(const char *path, const char *text, size_t size)
{
    const int file = open(path, O_WRONLY | O_CLOEXEC);
    return file < 0 ? errno : close_after(file, write_all(file, text, size));
}

/* `old` is the file whose mode the new one takes, or NULL. */
static int write_new(const char *path, const struct stat *old, const char *text, size_t size)
{
    unlink(path); /* left by a killed process that had our id */
    const int file = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, old ? 0600 : 0666);
    if (file < 0)
        return errno;
    if (old)
        fchmod(file, old->st_mode & 07777); /* fails only where files have no modes */
    const int fault = write_all(file, text, size);
    return close_after(file, !fault && fsync(file) < 0 ? errno : fault);
}

/* Makes a rename last. Not every file system can, and the file is in place either way. */
static void sync_folder(const char *path)
{
    const int folder = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
}

int durable_make_folders(char *path)
{
    int fault = 0;
    for (char *slash = path; !fault && (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        if (access(path, F_OK) < 0 && mkdir(path, 0700) < 0 && errno != EEXIST)
            fault = errno;
        *slash = '/';
    }
    return fault;
}

void durable_touch(const char *path)
{
    struct timespec times[2] = {{.tv_nsec = UTIME_OMIT}};
    clock_gettime(CLOCK_REALTIME, &times[1]);
    utimensat(AT_FDCWD, path, times, 0);
}

static int replace(const char *path, const struct stat *old, const char *text, size_t size)
{
    char *target = follow_links(path);
    char *folder = folder_of(target);
    char *draft = text_format("%s/.sweetfall-%ld.tmp", folder, (long)getpid());
    int fault = write_new(draft, old, text, size);
    durable_touch(draft);
    if (!fault && rename(draft, target) < 0)
        fault = errno;
    if (fault)
        unlink(draft);
    else
        sync_folder(folder);
    free(draft);
    free(folder);
    free(target);
    return fault;
}

static int write_file(const char *path, const char *text, size_t size)
{
    struct stat old;
    if (stat(path, &old) < 0)
        return errno == ENOENT ? replace(path, NULL, text, size) : errno;
    if (!S_ISREG(old.st_mode))
        return write_in_place(path, text, size);
    return access(path, W_OK) < 0 ? errno : replace(path, &old, text, size);
}

bool durable_write(const char *path, const char *text, size_t size, Errors *errors)
{
    const int fault = write_file(path, text, size);
    if (fault)
        errors_add(errors, "%s: cannot write: %s", path, strerror(fault));
    errno = fault;
    return !fault;
}
