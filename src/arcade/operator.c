#include "arcade/operator.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "arcade/door/caller.h"
#include "arcade/store/bans.h"
#include "arcade/store/closing.h"
#include "arcade/store/limits.h"
#include "arcade/store/visits.h"
#include "view/canvas.h"

#define BACKUP_FOLDER "backup"
#define BACKUP_FILE BACKUP_FOLDER "/" DATABASE_FILE

typedef struct {
    const char *heading;
    int width; /* 0 for the last */
} Column;

/* A terminal gets a table with headings, and a script gets tabs. */
static void print_cell(const char *text, int width, bool is_for_terminal)
{
    if (width && is_for_terminal)
        printf("%s%*s", text, MAX(width - canvas_text_width(text), 0) + 2, "");
    else
        printf("%s%c", text, width ? '\t' : '\n');
}

static void print_rows(Rows rows, const Column columns[], size_t count)
{
    const bool is_for_terminal = isatty(STDOUT_FILENO);
    for (size_t i = 0; is_for_terminal && i < count; i++)
        print_cell(columns[i].heading, columns[i].width, true);
    while (rows_next(&rows))
        for (size_t i = 0; i < count; i++)
            print_cell(rows_text(&rows), columns[i].width, is_for_terminal);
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
    static const Column columns[] = {{"NAME", NICKNAME_LENGTH_MAX}, {"ADDRESS", 24}, {"GAME", 0}};
    visits_sweep(db);
    print_rows(db_select(db, sql), columns, COUNT_OF(columns));
    return true;
}

static bool list_players(Database *db, char *const operands[], Errors *errors)
{
    (void)operands, (void)errors;
    static const char sql[] =
        "SELECT * FROM (SELECT name, 'players/' || id, date(joined / 1000, 'unixepoch'),"
        "  iif(is_banned, 'banned', iif(last_duel, rating, '-')) FROM players ORDER BY folded_name)"
        " UNION ALL SELECT address, '-', '-', 'banned' FROM banned_addresses";
    static const Column columns[] = {{"NAME", 24}, {"FOLDER", 23}, {"JOINED", 10}, {"RATING", 0}};
    print_rows(db_select(db, sql), columns, COUNT_OF(columns));
    return true;
}

static bool set_ban(Database *db, const char *whom, bool is_banned, Errors *errors)
{
    Address address;
    const bool is_address = address_read(whom, &address);
    const PlayerId player = is_address ? 0 : players_named(db, whom);
    if (!is_address && !player)
        return errors_add(errors,
                          "no player is called '%s', and it is not one address; --players lists "
                          "the players, and --who a guest's address",
                          whom);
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
    const PlayerId player = players_named(db, operands[0]);
    if (!player)
        return errors_add(errors, "no player is called '%s'; --players lists them", operands[0]);
    const Nickname old = players_get(db, player).name;
    if (!players_rename(db, player, operands[1], errors))
        return false;
    printf("%s is now %s.\n", old.text, players_get(db, player).name.text);
    return true;
}

static bool list_limits(Database *db, char *const operands[], Errors *errors)
{
    (void)operands, (void)errors;
    for (LimitId id = 0; (int)id < LIMIT_COUNT; id++)
        printf("%-17s%6d  %s\n", limit_table[id].name, limit_get(db, id), limit_table[id].meaning);
    return true;
}

static bool set_limit(Database *db, char *const operands[], Errors *errors)
{
    if (!limit_set(db, operands[0], errors))
        return false;
    printf("Later visits have %s.\n", operands[0]);
    return true;
}

/* The last backup stays until the new one is whole. */
static bool back_up(Database *db, char *const operands[], Errors *errors)
{
    static const char partial[] = BACKUP_FILE ".partial";
    (void)operands;
    const unsigned faults = db_fault_count(db);
    mkdir(BACKUP_FOLDER, 0700);
    unlink(partial);
    db_run(db, "VACUUM INTO ?", sql_text(partial));
    if (db_fault_count(db) == faults && rename(partial, BACKUP_FILE) == 0) {
        puts("The copy is " BACKUP_FILE " in the arcade's folder.");
        return true;
    }
    errors_add(errors, BACKUP_FILE ": %s",
               db_fault_count(db) == faults ? strerror(errno) : db_fault(db));
    unlink(partial);
    return false;
}

static bool set_closed(Database *db, bool is_closed, Errors *errors)
{
    if (!closing_set(db, is_closed))
        return errors_add(errors, "%s", db_fault(db));
    printf("The arcade is %s.\n", is_closed ? "closed" : "open");
    return true;
}

static bool close_arcade(Database *db, char *const operands[], Errors *errors)
{
    (void)operands;
    return set_closed(db, true, errors);
}

static bool open_arcade(Database *db, char *const operands[], Errors *errors)
{
    (void)operands;
    return set_closed(db, false, errors);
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
    {"close", "", "send everyone away with games saved, and let no one in", 0, close_arcade},
    {"open", "", "let people in again", 0, open_arcade},
};
