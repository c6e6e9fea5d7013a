#include "arcade/store/closing.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

/* A file, as /etc/nologin is, so that a backup of a closed arcade is not closed. */
#define CLOSED_FILE "closed"

bool closing_is_on(void)
{
    return access(CLOSED_FILE, F_OK) == 0;
}

static bool make_empty(const char *path)
{
    const int file = creat(path, 0600);
    return file >= 0 && close(file) == 0;
}

/* The lock keeps a visit from beginning between the two steps. */
bool closing_set(Database *db, bool is_closed)
{
    db_begin(db);
    if (is_closed ? !make_empty(CLOSED_FILE) : unlink(CLOSED_FILE) != 0 && errno != ENOENT)
        db_fail(db, strerror(errno));
    if (is_closed)
        db_wake(db, "UPDATE visits SET is_expelled = 1 RETURNING id");
    return db_commit(db);
}
