/* Random keys, clicks and resizes, starting on each of the arcade's screens. The arcade is that of
 * the fixture, whose tables have rows. */
#include <stdlib.h>

#include "base/text.h"
#include "support/arcade.h"
#include "support/monkey.h"

enum { STEPS_MAX = 3 };

static char *fixture;

/* The way to a screen. A step types its keys, or with none clicks on the text that the last one
 * waited for. */
typedef struct {
    const char *words;
    struct {
        const char *keys, *then;
    } steps[STEPS_MAX];
} Way;

static Pty *start(const char *option, const char *words, const char *key)
{
    return PTY_START(.program = ARCADE_PROGRAM,
                     .args = WORDS("--dir", scratch_path("old"), option, words),
                     .env = WORDS(key ? arcade_key_variable(key) : "SSH_USER_AUTH"));
}

static Pty *start_as(const char *name, const char *words)
{
    return start(scratch_keep(text_format("--player=%s", name)), words, NULL);
}

static void copy_fixture(void)
{
    scratch_copy(fixture, "old");
    assert_int_equal(arcade_run("--dir", scratch_path("old"), "--limit", "frames=100").status, 0);
}

static void let_loose_after(Pty *pty, const Way *way, uint64_t seed)
{
    for (size_t i = 0; i < STEPS_MAX && way->steps[i].then; i++) {
        if (way->steps[i].keys)
            pty_type(pty, way->steps[i].keys);
        else if (i)
            pty_click_on(pty, way->steps[i - 1].then);
        pty_expect(pty, way->steps[i].then);
    }
    monkey_take_over(pty, seed, "\r\r\rjjjkt\031\016HJKL1");
}

static void the_welcome_and_its_prompts(void **state)
{
    (void)state;
    static const Way ways[] = {
        {"", {{.then = "Welcome"}}},
        {"", {{.then = "Welcome"}, {ENTER, "Your nickname"}}},
        {"", {{.then = "I have one"}, {.then = "Your code"}}},
    };
    copy_fixture();
    for (size_t i = 0; i < COUNT_OF(ways); i++)
        let_loose_after(start("--", "", scratch_keep(text_format("key%zu", i))), &ways[i], i);
    let_loose_after(start("--", "", NULL), &ways[0], COUNT_OF(ways));
}

/* Each visitor is new, so that no earlier monkey has changed their keys. */
static void the_lobby_the_tables_and_the_account(void **state)
{
    (void)state;
    static const Way ways[] = {
        {"", {{.then = "Account"}, {.then = "Add another key"}}},
        {"", {{.then = "Account"}, {.then = "Add another key"}, {.then = "10 minutes"}}},
        {"watch", {{.then = "Here now"}}},
        {"watch", {{.then = "Duel a friend"}, {.then = "Type any word"}}},
        {"watch", {{.then = "in the menus"}, {.then = "Invite to a duel"}}},
        {"watch idler", {{.then = "between games"}}},
        {"duel fig", {{.then = "Waiting for your friend"}}},
        {"scores", {{.then = "1 won"}}},
        {"scores", {{.then = "1 won"}, {ENTER, "rewind"}}},
        {"scores levels", {{.then = "Porch"}}},
        {"scores expeditions", {{.then = "The Hike"}, {ENTER ENTER, "Field"}}},
    };
    copy_fixture();
    Pty *idler = start_as("idler", "");
    pty_expect(idler, "Hello");
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        let_loose_after(start_as(scratch_keep(text_format("m%zu", i)), ways[i].words), &ways[i], i);
        pty_sync(idler);
    }
    pty_close(idler);
}

static void a_duel_its_dialogs_and_its_watchers(void **state)
{
    (void)state;
    static const Way ways[] = {
        {"duel 0", {{.then = "Round 1/5"}}},
        {"duel 1", {{.then = "Round 1/5"}, {"t", "Good luck!"}}},
        {"duel 2", {{.then = "Round 1/5"}, {"q", "Resign?"}}},
        {"duel 3", {{.then = "Round 1/5"}, {"q" DOWN ENTER, "Rematch"}}},
    };
    static const Way watching = {"watch rival", {{.then = "Live"}}};
    copy_fixture();
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        Pty *rival = start_as(i ? scratch_keep(text_format("r%zu", i)) : "rival", ways[i].words);
        pty_expect(rival, "Waiting");
        Pty *pty = start_as(scratch_keep(text_format("m%zu", i)), ways[i].words);
        pty_expect(rival, "Round 1/5");
        if (i == 0)
            let_loose_after(start_as("watcher", watching.words), &watching, i);
        let_loose_after(pty, &ways[i], i);
        pty_sync(rival);
        pty_close(rival);
    }
}

int main(void)
{
    fixture = realpath("tests/fixtures/arcade/schema-1", NULL);
    const struct CMUnitTest tests[] = {
        arcade_test(the_welcome_and_its_prompts),
        arcade_test(the_lobby_the_tables_and_the_account),
        arcade_test(a_duel_its_dialogs_and_its_watchers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
