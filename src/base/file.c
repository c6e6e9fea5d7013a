#include "base/file.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <libgen.h>
#include <limits.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/text.h"

static bool is_standard_input(const char *path)
{
    return strcmp(path, "-") == 0;
}

const char *file_label(const char *path)
{
    return is_standard_input(path) ? "standard input" : path;
}

bool file_is_regular(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

bool file_is_special(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && !S_ISREG(status.st_mode);
}

bool file_is_folder(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

off_t file_size(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 ? status.st_size : 0;
}

/* Returns 0, or the number of the error. A pipe has no size to ask for, so the limit is also kept
 * while reading. */
static int read_all(int descriptor, size_t limit, char **bytes, size_t *size)
{
    struct stat status;
    if (fstat(descriptor, &status) != 0)
        return errno;
    if (S_ISREG(status.st_mode) && (uintmax_t)status.st_size > limit)
        return EFBIG;

    const size_t expected = S_ISREG(status.st_mode) ? (size_t)status.st_size : 0;
    for (size_t capacity = 0; *size <= limit;) {
        *bytes = memory_reserve(*bytes, &capacity, MAX(*size, expected) + BUFSIZ, 1);
        const ssize_t got = read(descriptor, *bytes + *size, MIN(capacity, limit + 1) - *size);
        if (got == 0) {
            (*bytes)[*size] = '\0';
            return 0;
        }
        if (got > 0)
            *size += (size_t)got;
        else if (errno != EINTR)
            return errno;
    }
    return EFBIG;
}

char *file_read(const char *path, size_t limit, size_t *size, Errors *errors)
{
    char *bytes = NULL;
    *size = 0;
    const int descriptor = is_standard_input(path) ? dup(STDIN_FILENO) : open(path, O_RDONLY);
    const int failure = descriptor < 0 ? errno : read_all(descriptor, limit, &bytes, size);
    if (descriptor >= 0)
        close(descriptor);
    if (!failure)
        return bytes;

    free(bytes);
    if (failure == EFBIG)
        errors_add(errors, "%s: larger than the limit of %zu MiB", file_label(path),
                   limit / MEBIBYTE);
    else
        errors_add(errors, "%s: %s", file_label(path), strerror(failure));
    errno = failure;
    return NULL;
}

Paths file_list(const char *folder, const char *pattern)
{
    Paths paths = {0};
    struct dirent **entries = NULL;
    const int count = scandir(folder, &entries, NULL, alphasort);
    for (int i = 0; i < count; i++) {
        char *path = text_format("%s/%s", folder, entries[i]->d_name);
        if (fnmatch(pattern, entries[i]->d_name, FNM_PERIOD) == 0 && file_is_regular(path))
            *LIST_APPEND(&paths) = path;
        else
            free(path);
        free(entries[i]);
    }
    free(entries);
    return paths;
}

void file_free_paths(Paths *paths)
{
    for (size_t i = 0; i < paths->count; i++)
        free(paths->items[i]);
    free(paths->items);
    *paths = (Paths){0};
}

int64_t file_footprint(int64_t size)
{
    enum { BLOCK = 4096, INODE = 256 };
    return (size + BLOCK - 1) / BLOCK * BLOCK + INODE;
}

int64_t file_tree_footprint(const char *path)
{
    struct stat status;
    if (lstat(path, &status) != 0)
        return 0;
    int64_t bytes = file_footprint(status.st_size);
    DIR *folder = S_ISDIR(status.st_mode) ? opendir(path) : NULL;
    for (const struct dirent *entry; folder && (entry = readdir(folder));) {
        char *within = text_format("%s/%s", path, entry->d_name);
        bytes += *entry->d_name == '.' ? 0 : file_tree_footprint(within);
        free(within);
    }
    if (folder)
        closedir(folder);
    return bytes;
}

char *file_folder(const char *path)
{
    char *copy = text_copy(path);
    char *folder = text_copy(dirname(copy));
    free(copy);
    return folder;
}

char *file_link_target(const char *path)
{
    char target[PATH_MAX] = "";
    if (readlink(path, target, sizeof target - 1) < 0)
        return NULL;
    char *folder = file_folder(path);
    char *joined = *target == '/' ? text_copy(target) : text_format("%s/%s", folder, target);
    free(folder);
    return joined;
}

int file_write_all(int descriptor, const char *text, size_t size)
{
    while (size > 0) {
        const ssize_t written = write(descriptor, text, size);
        if (written < 0 && errno != EINTR)
            return errno;
        text += MAX(written, 0);
        size -= (size_t)MAX(written, 0);
    }
    return 0;
}

int file_write_stream(const char *path, const char *text, size_t size)
{
    const int file = open(path, O_WRONLY | O_CLOEXEC);
    if (file < 0)
        return errno;
    const int fault = file_write_all(file, text, size);
    return close(file) < 0 && !fault ? errno : fault;
}
