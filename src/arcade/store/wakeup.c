#include "arcade/store/wakeup.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct {
    char text[40];
} PipePath;

static PipePath path_of(VisitId visit)
{
    PipePath path;
    snprintf(path.text, sizeof path.text, WAKEUP_FOLDER "/%" PRId64, visit);
    return path;
}

static int open_pipe(VisitId visit, int access)
{
    return open(path_of(visit).text, access | O_NONBLOCK | O_CLOEXEC);
}

/* It is open for writing too, or it would read as ended whenever a sender closed it. */
int wakeup_listen(VisitId visit)
{
    wakeup_remove(visit);
    return mkfifo(path_of(visit).text, 0600) == 0 ? open_pipe(visit, O_RDWR) : -1;
}

void wakeup_drain(int listener)
{
    char bytes[512];
    while (read(listener, bytes, sizeof bytes) == sizeof bytes)
        continue;
}

void wakeup_remove(VisitId visit)
{
    unlink(path_of(visit).text);
}

/* A write fails only if the pipe is full, and then its owner is due to wake anyway. */
void wakeup_send(VisitId visit)
{
    const int pipe = open_pipe(visit, O_WRONLY);
    if (pipe < 0)
        return;
    (void)!write(pipe, "", 1);
    close(pipe);
}

bool wakeup_is_alive(VisitId visit)
{
    const int pipe = open_pipe(visit, O_WRONLY);
    if (pipe < 0)
        return errno != ENXIO && errno != ENOENT;
    close(pipe);
    return true;
}
