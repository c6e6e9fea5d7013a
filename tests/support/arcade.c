#include "support/arcade.h"

#include <fcntl.h>
#include <inttypes.h>
#include <signal.h>
#include <sys/stat.h>
#include <unistd.h>

#include "arcade/store/limits.h"
#include "base/durable.h"
#include "base/text.h"
#include "bot/bot.h"

static Database *db;
static int project; /* the working directory to go back to */
static LiveDuel last_duel;

int arcade_setup(void **state)
{
    static const char *const unset[] = {"SSH_CONNECTION", "SSH_USER_AUTH", "SSH_ORIGINAL_COMMAND"};
    for (size_t i = 0; i < COUNT_OF(unset); i++)
        unsetenv(unset[i]);
    signal(SIGPIPE, SIG_IGN);
    if (!text_init() || scratch_setup(state) != 0)
        return -1;
    const char *named = getenv("ARCADE_FOLDER"), *folder = named ? named : scratch_path("arcade");
    project = open(".", O_RDONLY | O_CLOEXEC);
    mkdir(folder, 0700);
    if (chdir(folder) != 0)
        return -1;
    mkdir(WAKEUP_FOLDER, 0700);
    db = db_open(NULL);
    return db ? 0 : -1;
}

int arcade_teardown(void **state)
{
    record_free(last_duel.record);
    last_duel = (LiveDuel){0};
    db_close(db);
    return fchdir(project) || close(project) || scratch_teardown(state) ? -1 : 0;
}

Database *arcade_db(void)
{
    return db;
}

void arcade_limit(const char *assignment)
{
    assert_true(limit_set(db, assignment, NULL));
}

const char *arcade_key_variable(const char *key)
{
    const char *path =
        scratch_write(key, scratch_keep(text_format("publickey ssh-ed25519 %s\n", key)));
    return scratch_keep(text_format("SSH_USER_AUTH=%s", path));
}

Pty *arcade_start_in_lobby(const char *name)
{
    Pty *pty = ARCADE_START("--player", name, "watch");
    pty_expect(pty, "Here now");
    return pty;
}

void arcade_choose(Pty *pty, const char *row, const char *then)
{
    pty_click_on(pty, row);
    pty_expect(pty, then);
}

void arcade_assert_sent_away(Pty *pty, const char *why)
{
    assert_int_equal(pty_wait_exit(pty), 1);
    assert_contains(pty_text(pty), why);
    assert_true(pty_is_restored(pty));
    pty_close(pty);
}

void arcade_hold_still(const char *name)
{
    static const char settings[] = "{\"format\": 2, \"speed\": \"off\"}";
    char *path = scratch_keep(text_format("players/%" PRId64 "/sweetfall/settings.json",
                                          players_vouched_for(db, name, NULL)));
    assert_int_equal(durable_make_folders(path), 0);
    assert_true(durable_write(path, settings, strlen(settings), NULL));
}

void arcade_choose_name(Pty *pty, const char *name)
{
    pty_expect(pty, "Choose a nickname");
    pty_type(pty, ENTER);
    pty_expect(pty, "Your nickname");
    pty_type(pty, name);
    pty_type(pty, ENTER);
    pty_expect_gone(pty, "Your nickname");
}

static bool is_found(Pty *pty, const void *sql)
{
    (void)pty;
    return db_find_int(db, sql);
}

int64_t arcade_await(Pty *pty, const char *sql)
{
    pty_wait(pty, is_found, sql, sql);
    return db_find_int(db, sql);
}

int64_t arcade_process_figure(const Pty *pty, const char *file, const char *label)
{
    char path[64], text[4096] = "";
    snprintf(path, sizeof path, "/proc/%d/%s", (int)pty->pid, file);
    FILE *stream = fopen(path, "r");
    assert_true(stream && fread(text, 1, sizeof text - 1, stream) && strstr(text, label));
    fclose(stream);
    return strtoll(strstr(text, label) + strlen(label), NULL, 10);
}

const LiveDuel *arcade_last_duel(void)
{
    record_free(last_duel.record);
    assert_true(live_duel_load(db, db_find_int(db, "SELECT max(id) FROM duels"), &last_duel));
    return &last_duel;
}

const char *arcade_keys_to_reach(Move move)
{
    static char keys[4 * SIDE_MAX * sizeof LEFT];
    char *end = keys;
    for (int i = 0; i < SIDE_MAX; i++)
        end = stpcpy(end, LEFT UP);
    for (int i = 0; i < spot_col(move.from); i++)
        end = stpcpy(end, RIGHT);
    for (int i = 0; i < spot_row(move.from); i++)
        end = stpcpy(end, DOWN);
    return keys;
}

/* The space ends any animation, or else picks the candy up. */
const char *arcade_keys_to_swap(Move move)
{
    const bool is_across = spot_row(move.from) == spot_row(move.to);
    return move.to > move.from ? (is_across ? " " SHIFT_RIGHT : " " SHIFT_DOWN)
                               : (is_across ? " " SHIFT_LEFT : " " SHIFT_UP);
}

void arcade_type_swap(Pty *pty, Move move)
{
    pty_type(pty, arcade_keys_to_reach(move));
    pty_type(pty, arcade_keys_to_swap(move));
}

Record *arcade_game_on_show(void)
{
    char *text = db_find_text(db, "SELECT record FROM broadcasts");
    return text ? record_parse(scratch_keep(text)) : NULL;
}

static bool has_more_moves(Pty *pty, const void *played)
{
    (void)pty;
    return arcade_last_duel()->record->attempt.played > *(const size_t *)played;
}

void arcade_play_move(Pty *one, const char *name_of_one, Pty *other)
{
    const LiveDuel *duel = arcade_last_duel();
    Game game = duel->record->attempt.game;
    const size_t played = duel->record->attempt.played;
    Pty *mover = strcmp(duel->sides[game.duel.turn].name.text, name_of_one) == 0 ? one : other;
    game.boosters = (Boosters){0};
    const Move move = bot_reply(bot_spec(BOT_GREEDY), &game, 1);
    pty_sync(mover); /* the news of the last move came before the first of these, and is heard */
    pty_sync(mover); /* before the second */
    arcade_type_swap(mover, move);
    pty_wait(mover, has_more_moves, &played, "the move to be stored");
    pty_sync(mover);
}
