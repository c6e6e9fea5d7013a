#include "base/attributes.h"

#ifdef __linux__

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/xattr.h>

#include "base/memory.h"

enum { ATTRIBUTE_SIZE_MAX = 65536 }; /* the kernel's limit, on a value and on the list of names */

bool attributes_copy(const char *path, int file)
{
    fremovexattr(file, "system.posix_acl_access"); /* which a new file gets from its folder */
    char *names = memory_new(2, ATTRIBUTE_SIZE_MAX), *value = names + ATTRIBUTE_SIZE_MAX;
    const ssize_t length = listxattr(path, names, ATTRIBUTE_SIZE_MAX);
    bool ok = length >= 0 || errno == ENOTSUP;
    for (ssize_t at = 0; ok && at < length; at += (ssize_t)strlen(names + at) + 1) {
        const ssize_t size = getxattr(path, names + at, value, ATTRIBUTE_SIZE_MAX);
        ok = size >= 0 && fsetxattr(file, names + at, value, (size_t)size, 0) == 0;
    }
    free(names);
    return ok;
}

#else

bool attributes_copy(const char *path, int file)
{
    (void)path;
    (void)file;
    return false;
}

#endif
