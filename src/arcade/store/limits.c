#include "arcade/store/limits.h"

#include <string.h>

#include "base/text.h"

const Limit limit_table[LIMIT_COUNT] = {
    [LIMIT_SESSIONS] = {"sessions", 300, 1, 10000, "sessions in all"},
    [LIMIT_PER_ADDRESS] = {"per-address", 8, 1, 10000, "sessions from one address"},
    [LIMIT_IDLE_SECONDS] = {"idle-seconds", 1800, 1, 604800, "with no input, and a session ends"},
    [LIMIT_COLUMNS] = {"columns", 200, 80, 1000, "of a window that are drawn on"},
    [LIMIT_ROWS] = {"rows", 60, 24, 500, "of a window that are drawn on"},
    [LIMIT_FRAMES] = {"frames", 30, 5, 100, "a second, to one session"},
    [LIMIT_ALL_FRAMES] = {"all-frames", 1200, 1, 1000000, "a second, among all games"},
    [LIMIT_PLAYERS] = {"players", 10000, 0, 10000000, "with a nickname"},
    [LIMIT_PLAYER_MEGABYTES] = {"player-megabytes", 16, 1, 1024, "of saves for each player"},
    [LIMIT_FREE_MEGABYTES] = {"free-megabytes", 100, 0, 1000000000,
                              "left on the disk, or no one is let in"},
    [LIMIT_TURN_SECONDS] = {"turn-seconds", 40, 1, 600, "for a turn of a live duel"},
    [LIMIT_RETURN_SECONDS] = {"return-seconds", 60, 1, 600, "to come back to a live duel"},
};

int limit_get(Database *db, LimitId id)
{
    const Limit *limit = &limit_table[id];
    int64_t value = limit->usual;
    for (Rows rows =
             db_select(db, "SELECT value FROM limits WHERE name = ?", sql_text(limit->name));
         rows_next(&rows);)
        value = rows_int(&rows);
    return (int)CLAMP(value, limit->least, limit->most);
}

static const Limit *find_limit(const char *name, size_t length)
{
    for (const Limit *limit = limit_table; limit < limit_table + LIMIT_COUNT; limit++)
        if (strlen(limit->name) == length && strncmp(limit->name, name, length) == 0)
            return limit;
    return NULL;
}

bool limit_set(Database *db, const char *assignment, Errors *errors)
{
    const size_t length = strcspn(assignment, "=");
    const Limit *limit = find_limit(assignment, length);
    if (!limit)
        return errors_add(errors, "no limit is called '%.*s'; --limits lists them", (int)length,
                          assignment);
    const char *number = assignment + length + (assignment[length] == '=');
    char *end;
    const long long value = strtoll(number, &end, 10);
    if (end == number || *end || value < limit->least || value > limit->most)
        return errors_add(errors, "%s takes a whole number from %d to %d, as in %s=%d", limit->name,
                          limit->least, limit->most, limit->name, limit->usual);
    db_begin(db);
    db_run(db, "REPLACE INTO limits VALUES (?, ?)", sql_text(limit->name), sql_int(value));
    return db_commit(db) || errors_add(errors, "%s", db_fault(db));
}
