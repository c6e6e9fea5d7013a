/* The arcade's screens and commands as its history grows: so many players, as many finished duels,
 * and as many scores, of which up to half are in a year of daily tables. Each time is processor
 * time in milliseconds, and the least of a few tries. It needs Linux's /proc, and 3 GB of disk. */
#include <fcntl.h>
#include <math.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "arcade/store/pairing.h"
#include "arcade/store/referee.h"
#include "arcade/store/tables.h"
#include "base/text.h"
#include "support/arcade.h"

enum { TRIES = 3, SIZE_COUNT = 3, MEASURES_MAX = 40 };
static const int sizes[SIZE_COUNT] = {1000, 10000, 100000};

static struct {
    const char *name;
    double least[SIZE_COUNT];
} measures[MEASURES_MAX];
static int column;

static void note(const char *name, double figure)
{
    size_t row = 0;
    while (measures[row].name && strcmp(measures[row].name, name) != 0)
        row++;
    double *least = &measures[row].least[column];
    measures[row].name = name;
    *least = *least > 0 ? fmin(*least, figure) : figure;
}

/* The history */

/* Plays a duel of two guests, whose record then stands for every game. */
static char *one_record(void)
{
    Database *db = arcade_db();
    Visit visits[2];
    for (size_t i = 0; i < COUNT_OF(visits); i++) {
        assert_true(visit_begin(db, 0, "", &visits[i], NULL));
        assert_true(pairing_wish(db, visits[i].id, &(Wish){.kind = WISH_ANYONE}));
    }
    for (const LiveDuel *duel; !(duel = arcade_last_duel())->ending;) {
        const Attempt *attempt = &duel->record->attempt;
        assert_true(referee_play(db, duel->id, duel->sides[attempt->game.duel.turn].visit,
                                 attempt->played, game_move(&attempt->game, 0)));
    }
    for (size_t i = 0; i < COUNT_OF(visits); i++)
        visit_end(db, visits[i]);
    return record_text(arcade_last_duel()->record);
}

#define NUMBERS "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?1) "

static void add_duellists(Database *db, SqlValue count, SqlValue record)
{
    db_run(db,
           NUMBERS "INSERT INTO players (id, name, folded_name, joined, rating, wins, last_duel)"
                   " SELECT i, 'p' || i, 'p' || i, i, 800 + i * 7919 % 400, 1, i + 1 FROM n",
           count);
    db_run(db, "INSERT INTO keys SELECT '--player ' || name, id FROM players");
    db_run(db, "INSERT INTO duels SELECT id + 1, NULL, 0, id, NULL, id, ?, 0, ? FROM players",
           sql_int(DUEL_PLAYED_OUT), record);
    for (Side side = SIDE_PLAYER; side <= SIDE_RIVAL; side++)
        db_run(db,
               "INSERT INTO seats (duel, side, visit, player, address)"
               " SELECT id + 1, ?2, -2 * id - ?2, (id - 1 + ?2) % ?1 + 1, '' FROM players",
               count, sql_int(side));
}

static void add_tables(Database *db, TableKind kind, int tables, int rows, SqlValue record)
{
    db_run(db,
           NUMBERS "INSERT INTO score_tables (kind, key, title, position)"
                   " SELECT ?2, i, 'Table ' || i, i FROM n",
           sql_int(tables), sql_int(kind));
    db_run(db,
           NUMBERS "INSERT INTO scores SELECT t.id, i, 0, i * 7919 % 5000, t.id + i, i, '', ?3"
                   " FROM score_tables t, n WHERE kind = ?2",
           sql_int(rows), sql_int(kind), record);
}

static void make_history(int count)
{
    Database *db = arcade_db();
    const SqlValue record = sql_text(scratch_keep(one_record()));
    const int each_day = MIN(count / 2 / TABLE_DAYS_KEPT, TABLE_ROWS_MAX);
    arcade_limit("players=1000000");
    db_begin(db);
    add_duellists(db, sql_int(count), record);
    add_tables(db, TABLE_DAILY, TABLE_DAYS_KEPT, each_day, record);
    add_tables(db, TABLE_LEVELS, (count - each_day * TABLE_DAYS_KEPT) / TABLE_ROWS_MAX,
               TABLE_ROWS_MAX, record);
    assert_true(db_commit(db));
    db_reserve_room(db);
}

/* The screens */

static double milliseconds_used(const Pty *pty)
{
    return (double)arcade_process_figure(pty, "schedstat", "") / 1e6;
}

static void time_keys(Pty *pty, const char *name, const char *keys, const char *then)
{
    const double before = milliseconds_used(pty);
    pty_type(pty, keys);
    pty_expect(pty, then);
    pty_sync(pty);
    note(name, milliseconds_used(pty) - before);
}

static void time_tables(Pty *pty)
{
    time_keys(pty, "the ratings", DOWN DOWN ENTER, "1 won");
    time_keys(pty, "a rating's replay", ENTER, "rewind");
    pty_type(pty, "q");
    time_keys(pty, "the dailies", RIGHT, "Table 2");
    time_keys(pty, "the oldest daily", END, "Table 366");
    time_keys(pty, "the levels", LEFT LEFT, "[Levels]");
    time_keys(pty, "a level's replay", ENTER ENTER, "rewind");
    pty_type(pty, "qqq" HOME);
}

static void time_visit(void)
{
    arcade_hold_still("p1");
    Pty *rival = ARCADE_START("--player", "p2", "duel");
    pty_expect(rival, "Waiting");
    Pty *pty = ARCADE_START("--player", "p1");
    pty_expect(pty, "Lobby");
    note("arriving", milliseconds_used(pty));
    time_keys(pty, "the lobby", DOWN ENTER, "Here now");
    time_tables(pty);
    time_keys(pty, "starting a duel", ENTER, "Round 1/5");
    time_keys(pty, "ending it", "q" DOWN ENTER, "Rematch");
    note("the session's peak, MB", (double)arcade_process_figure(pty, "status", "VmHWM:") / 1024);
    pty_close(pty);
    pty_close(rival);
}

static void time_newcomer(int number)
{
    const char *name = scratch_keep(text_format("new%d", number));
    Pty *pty = ARCADE_START_WITH_KEY(name, NULL);
    arcade_choose(pty, "› Choose", "Your nickname");
    time_keys(pty, "a new nickname", scratch_keep(text_format("%s" ENTER, name)), "Hello");
    pty_close(pty);
}

/* The commands */

static double milliseconds_of(struct timeval time)
{
    return (double)time.tv_sec * 1e3 + (double)time.tv_usec / 1e3;
}

/* Returns its peak memory in megabytes, which Linux starts from that of this process. */
static double time_command(const char *name, const char *const words[])
{
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    pid_t pid;
    int status;
    struct rusage used;
    assert_int_equal(posix_spawn(&pid, words[0], &actions, NULL, (char **)words, environ), 0);
    assert_true(wait4(pid, &status, 0, &used) == pid && status == 0);
    posix_spawn_file_actions_destroy(&actions);
    note(name, milliseconds_of(used.ru_utime) + milliseconds_of(used.ru_stime));
    return (double)used.ru_maxrss / 1024;
}

#define COMMAND(...) WORDS(ARCADE_PROGRAM, "--dir", ".", __VA_ARGS__)

static void time_commands(void)
{
    const struct {
        const char *name, *const *words;
    } commands[] = {
        {"scores", COMMAND("scores")},
        {"scores daily", COMMAND("scores", "daily")},
        {"scores levels", COMMAND("scores", "levels")},
        {"--who", COMMAND("--who")},
        {"--players", COMMAND("--players")},
        {"--ban", COMMAND("--ban", "p9")},
        {"--rename", COMMAND("--rename", "p9", "P9")},
        {"--backup", COMMAND("--backup")},
    };
    double peak = 0;
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        peak = fmax(peak, time_command(commands[i].name, commands[i].words));
    note("the commands' peak, MB", peak);
}

int main(void)
{
    for (column = 0; column < SIZE_COUNT; column++) {
        assert_int_equal(arcade_setup(NULL), 0);
        make_history(sizes[column]);
        for (int try = 0; try < TRIES; try++) {
            time_visit();
            time_newcomer(try);
            time_commands();
        }
        assert_int_equal(arcade_teardown(NULL), 0);
    }
    printf("%-24s %9d %9d %9d\n", "players, duels, scores", sizes[0], sizes[1], sizes[2]);
    for (size_t row = 0; measures[row].name; row++)
        printf("%-24s %9.1f %9.1f %9.1f\n", measures[row].name, measures[row].least[0],
               measures[row].least[1], measures[row].least[2]);
    return 0;
}
