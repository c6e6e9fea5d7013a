#include "base/replacement.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "base/text.h"

/* Around the id of the process that writes it. */
static const char name_start[] = ".sweetfall-", name_end[] = ".tmp";

/* Unlike realpath, this also follows a link to a file that is yet to be made. */
static char *follow_links(const char *path)
{
    char *followed = text_copy(path), *next;
    for (int i = 0; i < LINKS_FOLLOWED_MAX && (next = file_link_target(followed)); i++) {
        free(followed);
        followed = next;
    }
    return followed;
}

/* The process whose temporary file has this name, or 0 if it is some other file. */
static pid_t writer_of(const char *name)
{
    if (strncmp(name, name_start, strlen(name_start)) != 0)
        return 0;
    char *end;
    const long writer = strtol(name + strlen(name_start), &end, 10);
    return writer > 0 && writer <= INT_MAX && strcmp(end, name_end) == 0 ? (pid_t)writer : 0;
}

/* A writer on another machine, or in another container, shows only by its lock. */
static bool is_abandoned(int folder, const char *name)
{
    const pid_t writer = writer_of(name);
    if (!writer || (writer != getpid() && (kill(writer, 0) == 0 || errno != ESRCH)))
        return false;
    const int file = openat(folder, name, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
    if (file < 0)
        return writer == getpid();
    const bool is_held = flock(file, LOCK_SH | LOCK_NB) < 0 && errno == EWOULDBLOCK;
    close(file);
    return !is_held;
}

static void delete_abandoned(const char *path)
{
    DIR *folder = opendir(path);
    if (!folder)
        return;
    for (const struct dirent *entry; (entry = readdir(folder));)
        if (is_abandoned(dirfd(folder), entry->d_name))
            unlinkat(dirfd(folder), entry->d_name, 0);
    closedir(folder);
}

/* The owner comes first, as changing it can clear bits of the mode. */
static bool take_owner_and_mode(int file, const struct stat *old)
{
    const bool has_owner = fchown(file, old->st_uid, old->st_gid) == 0;
    fchmod(file, old->st_mode & 07777); /* fails only where files have no modes */
    return has_owner;
}

int replacement_begin(Replacement *replacement, const char *path, const char *text, size_t size)
{
    sigset_t all;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &replacement->old_mask);
    replacement->target = follow_links(path);
    replacement->folder = file_folder(replacement->target);
    replacement->path =
        text_format("%s/%s%ld%s", replacement->folder, name_start, (long)getpid(), name_end);
    replacement->file = -1;

    struct stat old;
    const bool exists = stat(path, &old) == 0;
    if (exists ? access(path, W_OK) < 0 : errno != ENOENT)
        return errno;
    delete_abandoned(replacement->folder);
    const int file = replacement->file =
        open(replacement->path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, exists ? 0600 : 0666);
    if (file < 0)
        return errno;
    flock(file, LOCK_EX | LOCK_NB);
    replacement->keeps_owner = !exists || take_owner_and_mode(file, &old);
    const int fault = file_write_all(file, text, size);
    return !fault && fsync(file) < 0 ? errno : fault;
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

int replacement_install(Replacement *replacement, const char *name)
{
    if (rename(replacement->path, name) < 0)
        return errno;
    close(replacement->file);
    replacement->file = -1;
    sync_folder(replacement->folder);
    return 0;
}

void replacement_end(Replacement *replacement)
{
    if (replacement->file >= 0) {
        unlink(replacement->path);
        close(replacement->file);
    }
    free(replacement->path);
    free(replacement->folder);
    free(replacement->target);
    pthread_sigmask(SIG_SETMASK, &replacement->old_mask, NULL);
}
