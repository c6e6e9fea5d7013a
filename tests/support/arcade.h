/* The arcade in a test: its database, and visitors on pseudo-terminals. */
#pragma once

#include "arcade/store/live_duel.h"
#include "support/program.h"
#include "support/pty.h"

/* A scratch_test with the arcade's database open, and its folder as the working directory. The
 * folder is $ARCADE_FOLDER, or else "arcade" in the scratch one. */
int arcade_setup(void **state);
int arcade_teardown(void **state);
#define arcade_test(test) cmocka_unit_test_setup_teardown(test, arcade_setup, arcade_teardown)

Database *arcade_db(void);
void arcade_limit(const char *assignment);

/* sweetfall-arcade on that folder: with no terminal, and with one. */
#define ARCADE_WORDS(...) WORDS("--dir", ".", __VA_ARGS__)
#define arcade_run(...) program_run_other(ARCADE_PROGRAM, NULL, ARCADE_WORDS(__VA_ARGS__))
#define ARCADE_START(...) PTY_START(.program = ARCADE_PROGRAM, .args = ARCADE_WORDS(__VA_ARGS__))

/* "SSH_USER_AUTH=...", as for someone who came with that key; and such a visitor. */
const char *arcade_key_variable(const char *key);
#define ARCADE_START_WITH_KEY(key, ...)                                                            \
    PTY_START(.program = ARCADE_PROGRAM, .args = ARCADE_WORDS(__VA_ARGS__),                        \
              .env = WORDS(arcade_key_variable(key)))

Pty *arcade_start_in_lobby(const char *name);

/* Clicks on a row, and waits for what should follow. */
void arcade_choose(Pty *pty, const char *row, const char *then);

/* Waits for the visit to be ended or refused, with that reason, and closes it. */
void arcade_assert_sent_away(Pty *pty, const char *why);

/* Turns animation off for the one whom --player names so. */
void arcade_hold_still(const char *name);

/* Answers the welcome screen of a new key. */
void arcade_choose_name(Pty *pty, const char *name);

/* Waits until the query finds something other than 0, and returns that. */
int64_t arcade_await(Pty *pty, const char *sql);

/* For the benchmarks: the number after `label` in one of the process's files in Linux's /proc. */
int64_t arcade_process_figure(const Pty *pty, const char *file, const char *label);

/* The latest duel. It lasts until the next call. */
const LiveDuel *arcade_last_duel(void);

/* The keys that go to a swap's first cell, and those that then make it. */
const char *arcade_keys_to_reach(Move move);
const char *arcade_keys_to_swap(Move move);

/* Types both. */
void arcade_type_swap(Pty *pty, Move move);

/* The game that is being sent to watchers, for the caller to free; or NULL. */
Record *arcade_game_on_show(void);

/* Has whichever of the two is to move in the latest duel make the greedy bot's swap. */
void arcade_play_move(Pty *one, const char *name_of_one, Pty *other);
