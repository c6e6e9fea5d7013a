#include "arcade/store/database.h"

#include <sqlite3.h>
#include <sys/stat.h>
#include <time.h>

#include "arcade/store/schema.h"
#include "base/memory.h"
#include "base/text.h"

/* The lock is held for well under a millisecond at a time. */
enum { PATIENCE_MILLISECONDS = 3000 };

/* In pages of 4 KB. The log is written back, and starts again, well before it fills its reserve. */
enum { PAGE_BYTES = 4096, RESERVE_PAGES = 1024, LOG_PAGES = RESERVE_PAGES / 2 };

struct Database {
    sqlite3 *connection;
    bool is_changing, has_failed;
    int log_pages; /* after the last commit */
    unsigned fault_count;
    char fault[160];
    struct {
        VisitId *items;
        size_t count, capacity;
    } to_wake;
};

void db_fail(Database *db, const char *cause)
{
    if (!db->has_failed)
        snprintf(db->fault, sizeof db->fault, "%s", cause);
    db->has_failed = db->is_changing;
    db->fault_count++;
}

const char *db_fault(const Database *db)
{
    return db->fault;
}

unsigned db_fault_count(const Database *db)
{
    return db->fault_count;
}

static bool check(Database *db, int status)
{
    const bool is_good = status == SQLITE_OK || status == SQLITE_ROW || status == SQLITE_DONE;
    if (!is_good)
        db_fail(db, sqlite3_errmsg(db->connection));
    return is_good;
}

static bool run_script(Database *db, const char *sql)
{
    return !db->has_failed && check(db, sqlite3_exec(db->connection, sql, NULL, NULL, NULL));
}

/* Statements */

static int bind_value(sqlite3_stmt *statement, int place, SqlValue value)
{
    return value.is_null ? sqlite3_bind_null(statement, place)
           : value.text  ? sqlite3_bind_text(statement, place, value.text, -1, SQLITE_STATIC)
                         : sqlite3_bind_int64(statement, place, value.number);
}

static Rows prepare(Database *db, const char *sql, va_list values)
{
    Rows rows = {.db = db};
    if (db->has_failed ||
        !check(db, sqlite3_prepare_v2(db->connection, sql, -1, &rows.statement, NULL)))
        return rows;
    for (int place = 1; place <= sqlite3_bind_parameter_count(rows.statement); place++)
        check(db, bind_value(rows.statement, place, va_arg(values, SqlValue)));
    return rows;
}

/* Declares `rows`, from the arguments of the function that it is in. */
#define PREPARE(rows, db, sql)                                                                     \
    va_list values;                                                                                \
    va_start(values, sql);                                                                         \
    Rows rows = prepare(db, sql, values);                                                          \
    va_end(values)

Rows db_select(Database *db, const char *sql, ...)
{
    PREPARE(rows, db, sql);
    return rows;
}

bool rows_next(Rows *rows)
{
    const int status = rows->statement ? sqlite3_step(rows->statement) : SQLITE_DONE;
    rows->column = 0;
    if (status == SQLITE_ROW)
        return true;
    check(rows->db, status);
    sqlite3_finalize(rows->statement);
    rows->statement = NULL;
    return false;
}

const char *rows_text(Rows *rows)
{
    const char *text = (const char *)sqlite3_column_text(rows->statement, rows->column++);
    return text ? text : "";
}

void rows_copy(Rows *rows, char *text, size_t size)
{
    snprintf(text, size, "%s", rows_text(rows));
    text_defuse(text);
}

int64_t rows_int(Rows *rows)
{
    return sqlite3_column_int64(rows->statement, rows->column++);
}

int db_run(Database *db, const char *sql, ...)
{
    const unsigned faults = db->fault_count;
    PREPARE(rows, db, sql);
    while (rows_next(&rows))
        continue;
    return db->has_failed || db->fault_count != faults ? 0 : sqlite3_changes(db->connection);
}

int64_t db_find_int(Database *db, const char *sql, ...)
{
    PREPARE(rows, db, sql);
    const int64_t number = rows_next(&rows) ? rows_int(&rows) : 0;
    sqlite3_finalize(rows.statement);
    return number;
}

char *db_find_text(Database *db, const char *sql, ...)
{
    PREPARE(rows, db, sql);
    char *text = rows_next(&rows) ? text_copy(rows_text(&rows)) : NULL;
    sqlite3_finalize(rows.statement);
    return text;
}

void db_wake(Database *db, const char *sql, ...)
{
    PREPARE(rows, db, sql);
    while (rows_next(&rows)) {
        const VisitId visit = rows_int(&rows);
        size_t place = 0;
        while (place < db->to_wake.count && db->to_wake.items[place] != visit)
            place++;
        if (place == db->to_wake.count)
            *LIST_APPEND(&db->to_wake) = visit;
    }
}

int64_t db_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

/* Changing */

static int64_t version_of(Database *db)
{
    return db_find_int(db, "PRAGMA user_version");
}

static void lock(Database *db)
{
    db->is_changing = true;
    run_script(db, "BEGIN IMMEDIATE");
}

/* A newer release may have been installed, and have run, since this process began. */
void db_begin(Database *db)
{
    lock(db);
    if (version_of(db) != SCHEMA_VERSION)
        db_fail(db, "the arcade has been upgraded; please connect again");
}

static void write_log_back(Database *db)
{
    sqlite3_wal_checkpoint_v2(db->connection, NULL, SQLITE_CHECKPOINT_PASSIVE, NULL, NULL);
    db->log_pages = 0;
}

/* Writing the log back waits for the disk, so the others are woken first. */
bool db_commit(Database *db)
{
    const bool is_done = run_script(db, "COMMIT");
    if (!is_done)
        sqlite3_exec(db->connection, "ROLLBACK", NULL, NULL, NULL);
    for (size_t i = 0; is_done && i < db->to_wake.count; i++)
        wakeup_send(db->to_wake.items[i]);
    db->to_wake.count = 0;
    db->is_changing = db->has_failed = false;
    if (db->log_pages >= LOG_PAGES)
        write_log_back(db);
    return is_done;
}

static bool has_reserve(Database *db)
{
    struct stat log;
    return stat(DATABASE_FILE "-wal", &log) == 0 &&
           log.st_size / PAGE_BYTES >= RESERVE_PAGES * 3 / 4 &&
           db_find_int(db, "PRAGMA freelist_count") >= RESERVE_PAGES / 4;
}

/* Both files grow to hold a large row, and neither shrinks when that goes. */
void db_reserve_room(Database *db)
{
    if (has_reserve(db))
        return;
    db_begin(db);
    if (!has_reserve(db)) { /* another may have seen to it meanwhile */
        db_run(db, "INSERT INTO broadcasts VALUES (0, zeroblob(?))",
               sql_int(RESERVE_PAGES * PAGE_BYTES));
        db_run(db, "DELETE FROM broadcasts WHERE visit = 0");
    }
    db_commit(db);
}

/* Opening */

/* SQLite's own way sleeps ever longer, which makes the unlucky wait longest. */
static int wait_a_moment(void *unused, int tries)
{
    (void)unused;
    nanosleep(&(struct timespec){.tv_nsec = 1000000}, NULL);
    return tries < PATIENCE_MILLISECONDS;
}

static int note_log_size(void *db, sqlite3 *connection, const char *name, int pages)
{
    (void)connection, (void)name;
    ((Database *)db)->log_pages = pages;
    return SQLITE_OK;
}

/* A power cut may lose the last moves but breaks nothing. Of two that turn a new database to WAL
 * at once, one is refused with no wait. */
static bool configure(Database *db)
{
    sqlite3_busy_handler(db->connection, wait_a_moment, NULL);
    sqlite3_db_config(db->connection, SQLITE_DBCONFIG_LOOKASIDE, NULL, 0, 0);
    sqlite3_file_control(db->connection, NULL, SQLITE_FCNTL_PERSIST_WAL, &(int){true});
    sqlite3_wal_hook(db->connection, note_log_size, db);
    for (int tries = 0; !run_script(db, "PRAGMA journal_mode = WAL"); tries++)
        if (sqlite3_errcode(db->connection) != SQLITE_BUSY || !wait_a_moment(NULL, 100 * tries))
            return false;
    return run_script(db, "PRAGMA synchronous = NORMAL; PRAGMA cache_size = 16;"
                          "PRAGMA temp_store = MEMORY; PRAGMA secure_delete = OFF");
}

static bool upgrade(Database *db)
{
    if (version_of(db) == SCHEMA_VERSION)
        return true;
    lock(db);
    const int64_t version = version_of(db);
    if (version < 0 || version > SCHEMA_VERSION)
        db_fail(db, "it was written by a newer version of sweetfall-arcade");
    for (int64_t step = version; !db->has_failed && step < SCHEMA_VERSION; step++)
        run_script(db, schema_steps[step]);
    return db_commit(db);
}

Database *db_open(Errors *errors)
{
    Database *db = memory_new(1, sizeof *db);
    sqlite3_config(SQLITE_CONFIG_PAGECACHE, NULL, 0, 0); /* or it takes many pages in advance */
    if (check(db, sqlite3_open(DATABASE_FILE, &db->connection)) && configure(db) && upgrade(db))
        return db;
    errors_add(errors, DATABASE_FILE ": %s", db->fault);
    db_close(db);
    return NULL;
}

void db_close(Database *db)
{
    sqlite3_close(db->connection);
    free(db->to_wake.items);
    free(db);
}
