#include "arcade/store/tables.h"

#include <string.h>
#include <strings.h>

#include "arcade/store/live_duel.h"
#include "base/memory.h"

const char *const table_kind_names[TABLE_KINDS] = {"Ratings", "Daily", "Endless", "Expeditions",
                                                   "Levels"};

int tables_kind_named(const char *start)
{
    for (int kind = 0; *start && kind < TABLE_KINDS; kind++)
        if (strncasecmp(table_kind_names[kind], start, strlen(start)) == 0)
            return kind;
    return -1;
}

#define RANKED_SCORES                                                                              \
    " FROM scores s JOIN players p ON p.id = player WHERE score_table = ?1 AND NOT is_banned"      \
    " ORDER BY merit DESC, points DESC, time"

/* Entering */

static int64_t find_or_add(Database *db, const Table *table)
{
    return db_find_int(db,
                       "INSERT INTO score_tables (kind, key, title, position) VALUES (?, ?, ?, ?)"
                       " ON CONFLICT DO UPDATE SET title = ?3, position = ?4 RETURNING id",
                       sql_int(table->kind), sql_text(table->key), sql_text(table->title),
                       sql_int(table->position));
}

static void forget_old_days(Database *db)
{
    static const char oldest[] =
        "SELECT id FROM score_tables WHERE kind = ? ORDER BY position LIMIT 1 OFFSET ?";
    const int64_t table = db_find_int(db, oldest, sql_int(TABLE_DAILY), sql_int(TABLE_DAYS_KEPT));
    db_run(db, "DELETE FROM scores WHERE score_table = ?", sql_int(table));
    db_run(db, "DELETE FROM score_tables WHERE id = ?", sql_int(table));
}

static int place_in(Database *db, int64_t table, PlayerId player)
{
    int place = 0, count = 0;
    for (Rows rows = db_select(db, "SELECT player" RANKED_SCORES, sql_int(table)); rows_next(&rows);
         count++)
        if (rows_int(&rows) == player)
            place = count + 1;
    return place;
}

bool tables_enter(Database *db, PlayerId player, const Entry *entry, int *place)
{
    *place = 0;
    if (strlen(entry->replay) > TABLE_REPLAY_MAX)
        return true;
    db_begin(db);
    const int64_t table = find_or_add(db, &entry->table);
    const bool is_best =
        db_run(db,
               "INSERT INTO scores VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE"
               " SET (merit, points, time, figure, remark, replay) = (?3, ?4, ?5, ?6, ?7, ?8)"
               " WHERE (?3, ?4) > (merit, points)",
               sql_int(table), sql_int(player), sql_int(entry->merit), sql_int(entry->points),
               sql_int(db_now()), sql_text(entry->wording.figure), sql_text(entry->wording.remark),
               sql_text(entry->replay));
    db_run(db,
           "DELETE FROM scores WHERE rowid IN (SELECT s.rowid" RANKED_SCORES " LIMIT -1 OFFSET ?2)",
           sql_int(table), sql_int(TABLE_ROWS_MAX));
    if (entry->table.kind == TABLE_DAILY)
        forget_old_days(db);
    if (is_best) {
        *place = place_in(db, table, player);
        visits_wake_lobby(db);
    }
    return db_commit(db);
}

/* Reading */

Tables tables_list(Database *db, TableKind kind)
{
    Tables tables = {0};
    if (kind == TABLE_RATINGS && db_find_int(db, "SELECT 1 FROM players WHERE last_duel NOT NULL"))
        *LIST_APPEND(&tables) = (Table){.kind = kind, .title = "Live duels"};
    for (Rows rows = db_select(db,
                               "SELECT id, key, title FROM score_tables WHERE kind = ?"
                               " ORDER BY position, id DESC",
                               sql_int(kind));
         rows_next(&rows);) {
        Table *table = LIST_APPEND(&tables);
        *table = (Table){rows_int(&rows), .kind = kind};
        rows_copy(&rows, table->key, sizeof table->key);
        rows_copy(&rows, table->title, sizeof table->title);
    }
    return tables;
}

int64_t tables_find(Database *db, TableKind kind, const char *key)
{
    return db_find_int(db, "SELECT id FROM score_tables WHERE kind = ? AND key = ?", sql_int(kind),
                       sql_text(key));
}

TableRows tables_rows(Database *db, const Table *table, int most)
{
    static const char ratings[] =
        "SELECT id, name, rating, " SQL_DUEL_RESULTS
        " FROM players WHERE last_duel NOT NULL AND NOT is_banned ORDER BY rating DESC, joined"
        " LIMIT ?2";
    static const char scores[] = "SELECT player, name, figure, remark" RANKED_SCORES " LIMIT ?2";
    TableRows list = {0};
    for (Rows rows = db_select(db, table->kind == TABLE_RATINGS ? ratings : scores,
                               sql_int(table->id), sql_int(most));
         rows_next(&rows);) {
        TableRow *row = LIST_APPEND(&list);
        row->player = rows_int(&rows);
        rows_copy(&rows, row->name.text, sizeof row->name.text);
        rows_copy(&rows, row->wording.figure, sizeof row->wording.figure);
        rows_copy(&rows, row->wording.remark, sizeof row->wording.remark);
    }
    return list;
}

char *tables_replay(Database *db, const Table *table, PlayerId player)
{
    return db_find_text(db, "SELECT replay FROM scores WHERE score_table = ? AND player = ?",
                        sql_int(table->id), sql_int(player));
}

DuelId tables_last_duel(Database *db, PlayerId player)
{
    return db_find_int(db, "SELECT last_duel FROM players WHERE id = ?", sql_int(player));
}

size_t tables_lately(Database *db, Happening happenings[], size_t most)
{
    /* clang-format off */
    static const char sql[] =
        "SELECT * FROM (SELECT ended, " SQL_NAME("pw", "w.visit")
        "    || iif(winner NOT NULL, ' beat ', ' drew with ') || " SQL_NAME("pl", "l.visit")
        "  FROM duels d CROSS JOIN seats w ON w.duel = d.id AND w.side = coalesce(winner, 0)"
        "    CROSS JOIN seats l ON l.duel = d.id AND l.side <> w.side"
        "    LEFT JOIN players pw ON pw.id = w.player LEFT JOIN players pl ON pl.id = l.player"
        "  WHERE ended NOT NULL AND ending <> ?2"
        "    AND pw.is_banned IS NOT 1 AND pl.is_banned IS NOT 1 ORDER BY ended DESC LIMIT ?1)"
        " UNION ALL SELECT * FROM (SELECT time,"
        "    name || ': ' || figure || ' in ' || iif(kind = ?3, 'the daily', title)"
        "  FROM scores CROSS JOIN players p ON p.id = player"
        "    CROSS JOIN score_tables t ON t.id = score_table"
        "  WHERE NOT is_banned ORDER BY time DESC LIMIT ?1)"
        " ORDER BY 1 DESC LIMIT ?1";
    /* clang-format on */
    size_t count = 0;
    for (Rows rows = db_select(db, sql, sql_int((int64_t)most), sql_int(DUEL_ABANDONED),
                               sql_int(TABLE_DAILY));
         rows_next(&rows); count++) {
        rows_int(&rows);
        rows_copy(&rows, happenings[count].text, sizeof happenings[count].text);
    }
    return count;
}
