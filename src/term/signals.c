#include "term/signals.h"

#include <errno.h>
#include <signal.h>
#include <stddef.h>
#include <sys/select.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/util.h"

static const struct {
    int number;
    SignalKind kind;
} caught[] = {
    {SIGHUP, SIGNAL_END},      {SIGINT, SIGNAL_END},      {SIGQUIT, SIGNAL_END},
    {SIGTERM, SIGNAL_END},     {SIGTSTP, SIGNAL_SUSPEND}, {SIGCONT, SIGNAL_CONTINUE},
    {SIGWINCH, SIGNAL_RESIZE},
};

/* A write to a frozen terminal never returns, so a signal to end also sets an alarm. */
enum { SECONDS_TO_END = 10 };

static volatile sig_atomic_t pending[SIGNAL_RESIZE + 1];
static volatile sig_atomic_t came_since_sleep;
static volatile sig_atomic_t fatal;

/* The keys that the terminal would have turned into signals. */
static struct {
    const int number, slot;
    Key key;        /* or 0, if it is left to the terminal */
    bool was_typed; /* so the rest of the job has yet to get the signal */
} keys[] = {{.number = SIGINT, .slot = VINTR}, {.number = SIGTSTP, .slot = VSUSP}};

static void note_signal(int number)
{
    for (size_t i = 0; i < COUNT_OF(caught); i++) {
        if (caught[i].number != number)
            continue;
        pending[caught[i].kind] = came_since_sleep = true;
        if (caught[i].kind == SIGNAL_END && !fatal) {
            fatal = number;
            alarm(SECONDS_TO_END);
        }
    }
}

static void catch_signal(int number)
{
    const struct sigaction action = {.sa_handler = note_signal, .sa_flags = SA_RESTART};
    sigaction(number, &action, NULL);
}

/* One that is ignored at the start stays so, as nohup and shells without job control expect. */
static bool is_ignored(int number)
{
    struct sigaction action;
    sigaction(number, NULL, &action);
    return action.sa_handler == SIG_IGN;
}

void signals_catch(void)
{
    for (size_t i = 0; i < COUNT_OF(caught); i++)
        if (!is_ignored(caught[i].number))
            catch_signal(caught[i].number);
}

void signals_claim_keys(int input, struct termios *modes)
{
    if (tcgetpgrp(input) != getpgrp())
        return;
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        cc_t *key = &modes->c_cc[keys[i].slot];
        if (*key < ' ' && !is_ignored(keys[i].number)) {
            keys[i].key = *key;
            *key = _POSIX_VDISABLE;
        }
    }
#ifdef VDSUSP /* the BSDs' Ctrl-Y */
    modes->c_cc[VDSUSP] = _POSIX_VDISABLE;
#endif
}

bool signals_note_key(Key key)
{
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        if (key && key == keys[i].key) {
            keys[i].was_typed = true;
            note_signal(keys[i].number);
            return true;
        }
    }
    return false;
}

bool signals_take(SignalKind kind)
{
    if (!pending[kind])
        return false;
    pending[kind] = false;
    return true;
}

Waking signals_sleep(int input, int news, int64_t until)
{
    const int64_t now = clock_microseconds(), left = MAX(until - now, 0);
    const struct timespec timeout = {.tv_sec = (time_t)(left / 1000000),
                                     .tv_nsec = (long)(left % 1000000) * 1000};
    fd_set inputs;
    FD_ZERO(&inputs);
    FD_SET((unsigned)input, &inputs);
    if (news >= 0)
        FD_SET((unsigned)news, &inputs);

    /* Blocked until pselect, so that none can slip in between the look and the sleep. */
    sigset_t all, usual;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &usual);
    const struct timespec *limit = until == INT64_MAX ? NULL : &timeout;
    const int ready =
        came_since_sleep ? 0 : pselect(MAX(input, news) + 1, &inputs, NULL, NULL, limit, &usual);
    const bool has_failed = ready < 0 && errno != EINTR;
    came_since_sleep = false;
    sigprocmask(SIG_SETMASK, &usual, NULL);
    if (ready <= 0)
        return has_failed ? WOKEN_BY_HANG_UP : WOKEN_BY_OTHER;
    return news >= 0 && FD_ISSET((unsigned)news, &inputs) ? WOKEN_BY_NEWS : WOKEN_BY_INPUT;
}

/* Lets a signal do what it does by default: to the whole job, if it was typed. */
static void give_in(int number)
{
    pid_t target = getpid();
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        if (keys[i].number == number && keys[i].was_typed) {
            keys[i].was_typed = false;
            target = 0;
        }
    }
    signal(number, SIG_DFL);
    kill(target, number);
}

void signals_suspend(void)
{
    give_in(SIGTSTP);
    catch_signal(SIGTSTP);
    pending[SIGNAL_CONTINUE] = false;
}

void signals_pass_on(void)
{
    if (fatal)
        give_in((int)fatal);
}
