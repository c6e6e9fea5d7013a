/* The score tables, each with a player's best game and its replay; and the ratings, as one more. */
#pragma once

#include "arcade/store/visits.h"

typedef enum {
    TABLE_RATINGS,
    TABLE_DAILY,
    TABLE_ENDLESS,
    TABLE_EXPEDITIONS,
    TABLE_LEVELS,
} TableKind;
enum { TABLE_KINDS = TABLE_LEVELS + 1 };
extern const char *const table_kind_names[TABLE_KINDS];

/* The kind whose name starts with `start`, in any letter case; or -1. */
int tables_kind_named(const char *start);

enum { TABLE_ROWS_MAX = 100, TABLE_DAYS_KEPT = 366, TABLE_REPLAY_MAX = 256 * 1024 };

typedef struct {
    int64_t id; /* 0 for the ratings */
    TableKind kind;
    char key[128]; /* tells it from the others of its kind; a daily's is its date */
    char title[128];
    int64_t position; /* among those of its kind */
} Table;

/* How a result is put: "12,480" and "★★★ · undo". */
typedef struct {
    char figure[32], remark[64];
} Wording;

/* A replay is the text of a record, or of several with this between them. */
#define REPLAY_BREAK "\f"

/* A game that asks for a place. The greater merit goes first, then the more points. */
typedef struct {
    Table table; /* with no id */
    int64_t merit, points;
    Wording wording;
    char *replay;
} Entry;

/* Returns whether it was dealt with. Its place, from 1, goes in `place`: 0 if it has none, or is
 * not the player's best. */
bool tables_enter(Database *db, PlayerId player, const Entry *entry, int *place);

/* Reading. The caller frees each list's `items`. */

/* Those that have a row. */
typedef struct {
    Table *items;
    size_t count, capacity;
} Tables;
Tables tables_list(Database *db, TableKind kind);

/* The id of one, or 0. */
int64_t tables_find(Database *db, TableKind kind, const char *key);

typedef struct {
    PlayerId player;
    Nickname name;
    Wording wording;
} TableRow;

typedef struct {
    TableRow *items;
    size_t count, capacity;
} TableRows;
TableRows tables_rows(Database *db, const Table *table, int most);

/* The replay of a row, for the caller to free, or NULL; and that of a rating. */
char *tables_replay(Database *db, const Table *table, PlayerId player);
DuelId tables_last_duel(Database *db, PlayerId player);

/* The latest results of duels and new rows, in words, the newest first. */
typedef struct {
    char text[256];
} Happening;
size_t tables_lately(Database *db, Happening happenings[], size_t most);
