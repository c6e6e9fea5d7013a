#include "base/user_file.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/attributes.h"
#include "base/file.h"
#include "base/hash.h"
#include "base/replacement.h"
#include "base/text.h"

/* Streams */

/* The 3 of "/dev/fd/3", by whichever name the folder goes, or -1. */
static int descriptor_at(const char *path)
{
    char *folder = file_folder(path);
    char *real = realpath(folder, NULL), *descriptors = realpath("/dev/fd", NULL), *end;
    const bool is_in_folder = real && descriptors && strcmp(real, descriptors) == 0;
    free(descriptors);
    free(real);
    free(folder);
    const char *slash = strrchr(path, '/'), *name = slash ? slash + 1 : path;
    const long number = strtol(name, &end, 10);
    return is_in_folder && end > name && !*end && number <= INT_MAX ? (int)number : -1;
}

/* The descriptor of ours that a path such as /dev/stdout leads to, or -1. Opening that path would
 * lose the place in the file, and the shell's wish to append. */
static int descriptor_behind(const char *path)
{
    int descriptor = -1;
    char *step = text_copy(path);
    for (int i = 0; step && descriptor < 0 && i < LINKS_FOLLOWED_MAX; i++) {
        descriptor = descriptor_at(step);
        char *next = file_link_target(step);
        free(step);
        step = next;
    }
    free(step);
    return descriptor;
}

static int write_stream(const char *path, const char *text, size_t size)
{
    const int descriptor = descriptor_behind(path);
    return descriptor >= 0 ? file_write_all(descriptor, text, size)
                           : file_write_stream(path, text, size);
}

/* Regular files */

/* A missing file is like an empty one: HASH_START. */
static uint64_t hash_of_file(const char *path)
{
    uint64_t hash = HASH_START;
    const int file = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (file < 0)
        return hash;
    char block[BUFSIZ];
    for (ssize_t size; (size = read(file, block, sizeof block)) > 0;)
        hash = hash_bytes(hash, block, (size_t)size);
    close(file);
    return hash;
}

static bool has_text_to_lose(const UserFile *file)
{
    const uint64_t hash = hash_of_file(file->path);
    return hash != file->hash && hash != HASH_START;
}

/* Whether a rename would change nothing of the file but its text. */
static bool can_take_its_place(const Replacement *replacement)
{
    struct stat old;
    return stat(replacement->target, &old) < 0 ||
           (attributes_copy(replacement->target, replacement->file) && old.st_nlink == 1 &&
            replacement->keeps_owner);
}

/* What lies past the old end goes first, so that a full disk leaves the old text whole. */
static int overwrite(int file, const char *text, size_t size)
{
    const off_t old_size = lseek(file, 0, SEEK_END);
    if (old_size < 0)
        return errno;
    const size_t shared = (size_t)MIN(old_size, (off_t)size);
    int fault = file_write_all(file, text + shared, size - shared);
    const off_t new_size = fault ? old_size : (off_t)size;
    if (!fault)
        fault = lseek(file, 0, SEEK_SET) < 0 ? errno : file_write_all(file, text, shared);
    return (ftruncate(file, new_size) < 0 || fsync(file) < 0) && !fault ? errno : fault;
}

/* A crash could leave the file torn, so until it is whole the new text also stands beside it, under
 * a name that nothing sweeps away. */
static int write_in_place(Replacement *replacement, const char *text, size_t size)
{
    const int file = open(replacement->target, O_WRONLY | O_CLOEXEC);
    if (file < 0)
        return errno;
    char *spare = text_format("%s.sweetfall-new", replacement->target);
    int fault = replacement_install(replacement, spare);
    if (!fault)
        fault = overwrite(file, text, size);
    if (!fault)
        unlink(spare);
    free(spare);
    close(file);
    return fault;
}

enum { FAULT_CHANGED = -1 }; /* beside the numbers of errors */

static int write_regular(const UserFile *file, const char *text, size_t size)
{
    Replacement replacement;
    int fault = replacement_begin(&replacement, file->path, text, size);
    if (!fault && has_text_to_lose(file)) /* at the last moment, after the wait for the disk */
        fault = FAULT_CHANGED;
    if (!fault)
        fault = can_take_its_place(&replacement)
                    ? replacement_install(&replacement, replacement.target)
                    : write_in_place(&replacement, text, size);
    replacement_end(&replacement);
    return fault;
}

UserFile user_file_note(const char *path)
{
    const bool is_stream = descriptor_behind(path) >= 0 || file_is_special(path);
    return (UserFile){path, is_stream, is_stream ? HASH_START : hash_of_file(path)};
}

bool user_file_write(UserFile *file, const char *text, Errors *errors)
{
    const size_t size = strlen(text);
    const int fault =
        file->is_stream ? write_stream(file->path, text, size) : write_regular(file, text, size);
    if (fault == FAULT_CHANGED)
        return errors_add(errors, "%s: not written, as something else has changed it meanwhile",
                          file->path);
    if (fault)
        return errors_add(errors, "%s: cannot write: %s", file->path, strerror(fault));
    file->hash = hash_bytes(HASH_START, text, size);
    return true;
}
