/* The SQLite database that all visits share, in the working directory.
 *
 * Values reach SQL only as parameters: each function takes one SqlValue for each of its
 * statement's. Nothing between db_begin and db_commit may touch the terminal, so that no client can
 * hold the lock.
 */
#pragma once

#include "arcade/store/wakeup.h"
#include "base/errors.h"

#define DATABASE_FILE "arcade.db"

typedef struct Database Database;

/* Creates it, or brings it up to this release's schema, if need be. */
Database *db_open(Errors *errors);
void db_close(Database *db);

/* Why the last failure failed, and how many there have been: a read that fails finds nothing, and
 * this tells the two apart. */
const char *db_fault(const Database *db);
unsigned db_fault_count(const Database *db);

/* Changing. Once a statement has failed the rest do nothing, and db_commit takes all back. */

void db_begin(Database *db);
bool db_commit(Database *db);

/* Has it take all back, for a reason of the caller's. */
void db_fail(Database *db, const char *cause);

/* Takes some megabytes of the disk in advance, if it has not, so that duels go on when that is
 * full. */
void db_reserve_room(Database *db);

/* Statements */

typedef struct {
    const char *text;
    int64_t number;
    bool is_null;
} SqlValue;

static inline SqlValue sql_int(int64_t number)
{
    return (SqlValue){.number = number};
}

/* NULL stands for 0, and for a NULL pointer. The text must outlast the statement. */
static inline SqlValue sql_id(int64_t id)
{
    return (SqlValue){.number = id, .is_null = !id};
}

static inline SqlValue sql_text(const char *text)
{
    return (SqlValue){.text = text, .is_null = !text};
}

/* Returns how many rows it changed. */
int db_run(Database *db, const char *sql, ...);

/* The first value that it finds: else 0, or NULL. The caller frees the text. */
int64_t db_find_int(Database *db, const char *sql, ...);
char *db_find_text(Database *db, const char *sql, ...);

/* The visits that it finds are woken, each once, if and when the changes are committed. */
void db_wake(Database *db, const char *sql, ...);

/* for (Rows rows = db_select(...); rows_next(&rows);) must run to its end. */
typedef struct {
    Database *db;
    struct sqlite3_stmt *statement;
    int column; /* the next to be read */
} Rows;
Rows db_select(Database *db, const char *sql, ...);
bool rows_next(Rows *rows);

/* Each takes the row's next column, in which NULL reads as 0 or "". The first lasts as long as the
 * row, and the copy is safe to show. */
const char *rows_text(Rows *rows);
void rows_copy(Rows *rows, char *text, size_t size);
int64_t rows_int(Rows *rows);

/* The time as the database keeps it: milliseconds since 1970. */
int64_t db_now(void);
