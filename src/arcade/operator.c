#include "arcade/operator.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "arcade/door/caller.h"
#include "arcade/store/bans.h"
#include "arcade/store/limits.h"
#include "arcade/store/visits.h"

#define BACKUP_FILE "backup.db"

/* A row's columns are parted by tabs. */
static void print_rows(Rows rows, int columns)
{
    while (rows_next(&rows))
        for (int column = 1; column <= columns; column++)
            printf("%s%c", rows_text(&rows), column < columns ? '\t' : '\n');
}

static bool list_visits(Database *db, char *const operands[], Errors *errors)
{
    (void)operands, (void)errors;
    /* clang-format off */
    static const char sql[] =
        "SELECT " SQL_NAME("p", "v.id") ", iif(address = '', 'local', address),"
        "  coalesce(iif(duel, 'Live duel', game), '-')"
        " FROM visits v LEFT JOIN players p ON p.id = player ORDER BY v.id";
    /* clang-format on */
    visits_sweep(db);
    print_rows(db_select(db, sql), 3);
    return true;
}

static bool list_players(Database *db, char *const operands[], Errors *errors)
{
    (void)operands, (void)errors;
    print_rows(db_select(db,
                         "SELECT name, 'players/' || id, date(joined / 1000, 'unixepoch'),"
                         "  iif(is_banned, 'banned', rating) FROM players ORDER BY folded_name"),
               4);
    print_rows(db_select(db, "SELECT address, '-', '-', 'banned' FROM banned_addresses"), 4);
    return true;
}

static PlayerId find_player(Database *db, const char *name, Errors *errors)
{
    const PlayerId player = players_named(db, name);
    if (!player)
        errors_add(errors, "no player is called '%s'; --players lists them", name);
    return player;
}

static bool set_ban(Database *db, const char *whom, bool is_banned, Errors *errors)
{
    Address address;
    const bool is_address = address_read(whom, &address);
    const PlayerId player = is_address ? 0 : find_player(db, whom, errors);
    if (!is_address && !player)
        return false;
    if (!(player ? bans_set_player(db, player, is_banned)
                 : bans_set_address(db, address.text, is_banned)))
        return errors_add(errors, "%s", db_fault(db));
    printf("%s is %s.\n", player ? players_get(db, player).name.text : address.text,
           is_banned ? "banned" : "not banned");
    return true;
}

static bool ban(Database *db, char *const operands[], Errors *errors)
{
    return set_ban(db, operands[0], true, errors);
}

static bool unban(Database *db, char *const operands[], Errors *errors)
{
    return set_ban(db, operands[0], false, errors);
}

static bool rename_player(Database *db, char *const operands[], Errors *errors)
{
    const PlayerId player = find_player(db, operands[0], errors);
    return player && players_rename(db, player, operands[1], errors);
}

static bool list_limits(Database *db, char *const operands[], Errors *errors)
{
    (void)operands, (void)errors;
    for (LimitId id = 0; id <= LIMIT_RETURN_SECONDS; id++)
        printf("%-17s%6d  %s\n", limit_table[id].name, limit_get(db, id), limit_table[id].meaning);
    return true;
}

static bool set_limit(Database *db, char *const operands[], Errors *errors)
{
    return limit_set(db, operands[0], errors);
}

/* The last backup stays until the new one is whole. */
static bool back_up(Database *db, char *const operands[], Errors *errors)
{
    static const char partial[] = BACKUP_FILE ".partial";
    (void)operands;
    const unsigned faults = db_fault_count(db);
    unlink(partial);
    db_run(db, "VACUUM INTO ?", sql_text(partial));
    if (db_fault_count(db) == faults && rename(partial, BACKUP_FILE) == 0)
        return true;
    errors_add(errors, BACKUP_FILE ": %s",
               db_fault_count(db) == faults ? strerror(errno) : db_fault(db));
    unlink(partial);
    return false;
}

const OperatorCommand operator_commands[OPERATOR_COMMAND_COUNT] = {
    {"who", "", "list who is here, and from where", 0, list_visits},
    {"players", "", "list the players, and the bans", 0, list_players},
    {"ban", "WHOM", "keep out a nickname or an address, from now on", 1, ban},
    {"unban", "WHOM", "let them in again", 1, unban},
    {"rename", "OLD NEW", "change a nickname", 2, rename_player},
    {"limits", "", "list the limits", 0, list_limits},
    {"limit", "NAME=VALUE", "change one", 1, set_limit},
    {"backup", "", "copy the database to " BACKUP_FILE ", while people play", 0, back_up},
};
