/* What the host allows. One table drives the defaults, the checks and --limits. */
#pragma once

#include "arcade/store/database.h"

typedef enum {
    LIMIT_SESSIONS,
    LIMIT_PER_ADDRESS,
    LIMIT_IDLE_SECONDS,
    LIMIT_COLUMNS,
    LIMIT_ROWS,
    LIMIT_FRAMES,
    LIMIT_ALL_FRAMES,
    LIMIT_PLAYERS,
    LIMIT_PLAYER_MEGABYTES,
    LIMIT_FREE_MEGABYTES,
    LIMIT_TURN_SECONDS,
    LIMIT_RETURN_SECONDS,
} LimitId;
enum { LIMIT_COUNT = LIMIT_RETURN_SECONDS + 1 };

typedef struct {
    const char *name;
    int usual, least, most;
    const char *meaning;
} Limit;
extern const Limit limit_table[LIMIT_COUNT];

int limit_get(Database *db, LimitId id);

/* Carries out "sessions=100". */
bool limit_set(Database *db, const char *assignment, Errors *errors);
