#include "base/durable.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "base/file.h"
#include "base/replacement.h"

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

static int replace(const char *path, const char *text, size_t size)
{
    Replacement replacement;
    int fault = replacement_begin(&replacement, path, text, size);
    if (!fault) {
        durable_touch(replacement.path);
        fault = replacement_install(&replacement, replacement.target);
    }
    replacement_end(&replacement);
    return fault;
}

bool durable_write(const char *path, const char *text, size_t size, Errors *errors)
{
    const int fault =
        file_is_special(path) ? file_write_stream(path, text, size) : replace(path, text, size);
    if (fault)
        errors_add(errors, "%s: cannot write: %s", path, strerror(fault));
    errno = fault;
    return !fault;
}
