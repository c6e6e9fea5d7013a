#include "support/monkey.h"

#include <stdlib.h>
#include <string.h>

#include "base/rng.h"
#include "base/util.h"
#include "support/test.h"

enum { BURST = 25 };

typedef struct {
    Rng rng;
    Pty *pty;
    int cols, rows;
    const char *letters; /* more keys to press, or NULL */
} Monkey;

static int below(Monkey *monkey, int bound)
{
    return (int)rng_below(&monkey->rng, (unsigned)bound);
}

static void press_key(Monkey *monkey)
{
    static const char letters[] = "HJKL   \r\r\rq1234iuUrp?\t\xff";
    static const char *const sequences[] = {
        UP,           DOWN,       LEFT,       RIGHT,       DOWN,
        SHIFT_UP,     SHIFT_DOWN, SHIFT_LEFT, SHIFT_RIGHT, HOME,
        END,          PAGE_UP,    PAGE_DOWN,  "é",         "\033\033[<35;1;1M" /* Esc */,
        "\033[99;9z",
    };
    const char *chosen = monkey->letters && below(monkey, 3) ? monkey->letters : letters;
    if (below(monkey, 5) < 2)
        pty_type(monkey->pty, sequences[below(monkey, COUNT_OF(sequences))]);
    else
        pty_type(monkey->pty, (char[2]){chosen[below(monkey, (int)strlen(chosen))]});
}

static void use_mouse(Monkey *monkey)
{
    const int x = below(monkey, monkey->cols), y = below(monkey, monkey->rows);
    const int to_x = x + below(monkey, 9) - 4, to_y = y + below(monkey, 5) - 2;
    if (below(monkey, 5) == 0)
        pty_wheel(monkey->pty, x, y, below(monkey, 2));
    else
        pty_drag(monkey->pty, x, y, MAX(to_x, 0), MAX(to_y, 0));
}

static void resize(Monkey *monkey)
{
    const bool is_tiny = below(monkey, 6) == 0;
    monkey->cols = is_tiny ? 1 + below(monkey, 45) : 40 + below(monkey, 80);
    monkey->rows = is_tiny ? 1 + below(monkey, 22) : 20 + below(monkey, 24);
    pty_resize(monkey->pty, monkey->cols, monkey->rows);
}

static bool has_caught_up(Pty *pty, const void *wipes)
{
    return pty_has_ended(pty) || pty->wipes > *(const size_t *)wipes;
}

/* No words at the foot are sure to be there, since the monkey also changes the keys. */
static bool has_begun(Pty *pty, const void *unused)
{
    (void)unused;
    return pty->frames > 0;
}

static void burst(Monkey *monkey)
{
    for (int i = 0; i < BURST; i++)
        (below(monkey, 4) ? press_key : use_mouse)(monkey);
    const size_t wipes = monkey->pty->wipes;
    pty_type(monkey->pty, "\f");
    pty_wait(monkey->pty, has_caught_up, &wipes, "a redraw");
}

static long multiplied(long bursts)
{
    const char *factor = getenv("SWEETFALL_MONKEY");
    return bursts * (factor ? strtol(factor, NULL, 10) : 1);
}

/* Until the program ends or the bursts are used up. Closes the pty, and returns those left. */
static long romp(Monkey *monkey, long bursts)
{
    while (!pty_has_ended(monkey->pty) && bursts-- > 0) {
        resize(monkey);
        burst(monkey);
    }
    if (monkey->pty->status != 0)
        fail_msg("it ended with %d:\n%s", monkey->pty->status, pty_text(monkey->pty));
    pty_close(monkey->pty);
    return bursts;
}

void monkey_let_loose(const PtyOptions *options, uint64_t seed, const char *letters)
{
    Monkey monkey = {.rng = rng_seeded(seed), .letters = letters};
    for (long bursts = multiplied(30); bursts > 0;) {
        monkey.pty = pty_start(options);
        pty_wait(monkey.pty, has_begun, NULL, "a frame");
        bursts = romp(&monkey, bursts);
    }
}

void monkey_take_over(Pty *pty, uint64_t seed, const char *letters)
{
    romp(&(Monkey){rng_seeded(seed), pty, .letters = letters}, multiplied(5));
}
