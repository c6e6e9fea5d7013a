/* How one visit tells another to look at the database again. Each holds a named pipe open in
 * wakeups/, which also shows that its process is alive. Nothing here ever waits. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#define WAKEUP_FOLDER "wakeups"

/* One connection to the arcade. No number is used twice. */
typedef int64_t VisitId;

/* Makes the visit's pipe, and returns the descriptor to wait on; or -1, with errno set. */
int wakeup_listen(VisitId visit);
void wakeup_drain(int listener);
void wakeup_remove(VisitId visit);

/* SIGPIPE must be ignored. */
void wakeup_send(VisitId visit);
bool wakeup_is_alive(VisitId visit);
