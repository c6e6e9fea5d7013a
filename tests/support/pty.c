/* The process and the bytes; pty_screen.c reads the screen. */
#include "support/pty.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>
#include <wchar.h>

#include "base/clock.h"
#include "base/memory.h"
#include "base/text.h"
#include "support/test.h"

enum { PATIENCE = 20 * 1000000, NAP = 2000 }; /* microseconds */

/* The program ends each frame with this question. */
static const char frame_end[4] = {'\033', '[', '5', 'n'};
static const char copy_start[4] = {'2', ';', 'c', ';'};
static const char wipe_down[4] = {'H', '\033', '[', 'J'}, wipe_all[4] = {'\033', '[', '2', 'J'};

/* Starting */

static void set_environment(const PtyOptions *options, const char *home)
{
    static const char *const unset[] = {"LC_ALL", "LC_CTYPE", "NO_COLOR", "LINES", "COLUMNS"};
    for (size_t i = 0; i < COUNT_OF(unset); i++)
        unsetenv(unset[i]);
    setenv("TERM", "xterm-256color", true);
    setenv("LANG", "C.UTF-8", true);
    setenv("XDG_STATE_HOME", home, true);
    for (const char *const *entry = options->env; entry && *entry; entry++)
        if (strchr(*entry, '='))
            putenv((char *)*entry);
        else
            unsetenv(*entry);
}

static _Noreturn void become_program(const PtyOptions *options, const char *home, int terminal)
{
    setsid();
    if (!options->no_signals)
        ioctl(terminal, TIOCSCTTY, 0);
    dup2(options->input ? open(options->input, O_RDONLY | O_CLOEXEC) : terminal, STDIN_FILENO);
    dup2(terminal, STDOUT_FILENO);
    dup2(terminal, STDERR_FILENO);
    for (int number = 1; number < NSIG; number++)
        signal(number, SIG_DFL);
    set_environment(options, home);

    const char *words[64] = {options->program ? options->program : SWEETFALL_PROGRAM};
    for (size_t i = 0; options->args && options->args[i] && i + 2 < COUNT_OF(words); i++)
        words[i + 1] = options->args[i];
    execvp(words[0], (char *const *)words);
    perror(words[0]);
    _exit(127);
}

static int note_property(VTermProp property, VTermValue *value, void *user)
{
    Pty *pty = user;
    if (property == VTERM_PROP_CURSORVISIBLE)
        pty->cursor_hidden = !value->boolean;
    else if (property == VTERM_PROP_ALTSCREEN)
        pty->alternate_screen = value->boolean;
    else if (property == VTERM_PROP_MOUSE)
        pty->mouse_on = value->number != VTERM_PROP_MOUSE_NONE;
    return true;
}

static int note_bell(void *user)
{
    ((Pty *)user)->bells++;
    return true;
}

static void send_up(const char *bytes, size_t size, void *user)
{
    Pty *pty = user;
    char report[32];
    if (pty->has_wide_symbols && bytes[size - 1] == 'R') {
        VTermPos cursor;
        vterm_state_get_cursorpos(vterm_obtain_state(pty->vterm), &cursor);
        size = (size_t)snprintf(report, sizeof report, "\033[%d;%dR", cursor.row + 1,
                                2 * cursor.col + 1);
        bytes = report;
    }
    if (!pty->mute || !strchr("nR", bytes[size - 1]))
        link_send(&pty->up, bytes, size);
}

static void open_screen(Pty *pty, int cols, int rows)
{
    static const VTermScreenCallbacks callbacks = {.settermprop = note_property, .bell = note_bell};
    pty->vterm = vterm_new(rows, cols);
    vterm_set_utf8(pty->vterm, true);
    vterm_output_set_callback(pty->vterm, send_up, pty);
    VTermScreen *screen = vterm_obtain_screen(pty->vterm);
    vterm_screen_set_callbacks(screen, &callbacks, pty);
    vterm_screen_enable_altscreen(screen, true);
    vterm_screen_reset(screen, true);
}

static void choose_home(Pty *pty, const char *home)
{
    const char *scratch = getenv("TMPDIR");
    if (home) {
        snprintf(pty->home, sizeof pty->home, "%s", home);
        return;
    }
    snprintf(pty->home, sizeof pty->home, "%s/home-XXXXXX", scratch ? scratch : "/tmp");
    assert_non_null(mkdtemp(pty->home));
}

static void set_size(const Pty *pty, int cols, int rows)
{
    const struct winsize size = {.ws_col = (unsigned short)cols, .ws_row = (unsigned short)rows};
    assert_int_equal(ioctl(pty->master, TIOCSWINSZ, &size), 0);
}

Pty *pty_start(const PtyOptions *options)
{
    text_init();
    Pty *pty = memory_new(1, sizeof *pty);
    pty->mute = options->mute;
    pty->has_wide_symbols = options->has_wide_symbols;
    pty->down.bytes_per_second = options->bytes_per_second;
    pty->down.delay = pty->up.delay = options->round_trip * 500;
    choose_home(pty, options->home);

    pty->master = posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC | O_NONBLOCK);
    assert_true(pty->master >= 0 && grantpt(pty->master) == 0 && unlockpt(pty->master) == 0);
    const int terminal = open(ptsname(pty->master), O_RDWR | O_NOCTTY | O_CLOEXEC);
    assert_int_equal(tcgetattr(terminal, &pty->first_modes), 0);
    const int cols = options->cols ? options->cols : 80, rows = options->rows ? options->rows : 24;
    set_size(pty, cols, rows);
    open_screen(pty, cols, rows);

    pty->started = clock_microseconds();
    pty->pid = fork();
    assert_true(pty->pid >= 0);
    if (pty->pid == 0)
        become_program(options, pty->home, terminal);
    close(terminal);
    return pty;
}

/* Moving bytes */

static bool tail_is(const char tail[4], const char wanted[4])
{
    return memcmp(tail, wanted, 4) == 0;
}

static void tail_push(char tail[4], char byte)
{
    memmove(tail, tail + 1, 3);
    tail[3] = byte;
}

/* libvterm loses a command that comes in pieces. */
static void note_clipboard(Pty *pty, char byte)
{
    pty->is_copying &= byte != '\a';
    if (pty->is_copying) {
        text_append(pty->clipboard, sizeof pty->clipboard, "%c", byte);
    } else if (tail_is(pty->shown_tail, copy_start)) {
        pty->is_copying = true;
        *pty->clipboard = '\0';
    }
}

/* A character at a time, because libvterm corrupts one that is split between two writes. */
static void show_byte(Pty *pty, char byte)
{
    tail_push(pty->shown_tail, byte);
    pty->frames += tail_is(pty->shown_tail, frame_end);
    pty->wipes += tail_is(pty->shown_tail, wipe_down) || tail_is(pty->shown_tail, wipe_all);
    pty->bytes++;
    note_clipboard(pty, byte);

    pty->held[pty->held_size++] = byte;
    const bool incomplete = mbrlen(pty->held, pty->held_size, &(mbstate_t){0}) == (size_t)-2;
    if (incomplete && pty->held_size < sizeof pty->held)
        return;
    vterm_input_write(pty->vterm, pty->held, pty->held_size);
    pty->held_size = 0;
}

/* Like sshd, takes all that the program writes at once, however slow the link. */
static bool take_output(Pty *pty)
{
    char bytes[4096];
    const ssize_t size = read(pty->master, bytes, sizeof bytes);
    for (ssize_t i = 0; i < size; i++) {
        tail_push(pty->sent_tail, bytes[i]);
        pty->frames_sent += tail_is(pty->sent_tail, frame_end);
    }
    if (size > 0)
        link_send(&pty->down, bytes, (size_t)size);
    pty->most_frames_behind = MAX(pty->most_frames_behind, pty->frames_sent - pty->frames);
    return size > 0;
}

static void deliver(Pty *pty)
{
    Packet packet;
    while (link_receive(&pty->down, &packet)) {
        pty->last_arrival = clock_microseconds();
        for (size_t i = 0; i < packet.size; i++)
            show_byte(pty, packet.bytes[i]);
    }
    while (link_receive(&pty->up, &packet))
        if (write(pty->master, packet.bytes, packet.size) < 0)
            break; /* the program has gone, or the line has */
}

static void pump(Pty *pty)
{
    deliver(pty);
    const int64_t next = MIN(link_next_arrival(&pty->down), link_next_arrival(&pty->up));
    const int64_t left = next - clock_microseconds();
    const struct timespec nap = {.tv_nsec = (long)CLAMP(left, 0, NAP) * 1000};
    struct pollfd output = {.fd = pty->master, .events = POLLIN};
    ppoll(&output, 1, &nap, NULL);
    if (output.revents && !take_output(pty))
        nanosleep(&nap, NULL);
    deliver(pty);
}

/* Acting */

void pty_type(Pty *pty, const char *keys)
{
    link_send(&pty->up, keys, strlen(keys));
    deliver(pty);
}

void pty_drag(Pty *pty, int x, int y, int to_x, int to_y)
{
    vterm_mouse_move(pty->vterm, y, x, VTERM_MOD_NONE);
    vterm_mouse_button(pty->vterm, 1, true, VTERM_MOD_NONE);
    vterm_mouse_move(pty->vterm, to_y, to_x, VTERM_MOD_NONE);
    vterm_mouse_button(pty->vterm, 1, false, VTERM_MOD_NONE);
    deliver(pty);
}

void pty_paste(Pty *pty, const char *text)
{
    vterm_keyboard_start_paste(pty->vterm);
    pty_type(pty, text);
    vterm_keyboard_end_paste(pty->vterm);
}

void pty_click(Pty *pty, int x, int y)
{
    pty_drag(pty, x, y, x, y);
}

void pty_wheel(Pty *pty, int x, int y, bool down)
{
    vterm_mouse_move(pty->vterm, y, x, VTERM_MOD_NONE);
    vterm_mouse_button(pty->vterm, down ? 5 : 4, true, VTERM_MOD_NONE);
    deliver(pty);
}

/* libvterm 0.1 crashes if a wide character that was on its way meets a screen of one column. */
void pty_resize(Pty *pty, int cols, int rows)
{
    vterm_set_size(pty->vterm, rows, MAX(cols, 2));
    set_size(pty, cols, rows);
}

void pty_hang_up(Pty *pty)
{
    close(pty->master);
    pty->master = -1;
}

/* Waiting */

/* A program that was too busy to read its first answers sends a frame with no question. */
static bool is_between_frames(const Pty *pty)
{
    return pty->mute || !pty->pid || !pty->cursor_hidden || tail_is(pty->shown_tail, frame_end) ||
           clock_microseconds() - pty->last_arrival > PATIENCE / 4;
}

static void wait_until(Pty *pty, PtyCondition *holds, const void *context, const char *what,
                       bool whole_frames)
{
    const int64_t deadline = clock_microseconds() + PATIENCE;
    for (;;) {
        const bool is_over = pty_has_ended(pty);
        if ((!whole_frames || is_between_frames(pty)) && holds(pty, context))
            return;
        if (is_over || clock_microseconds() > deadline) {
            fputs(pty_text(pty), stderr);
            if (pty->pid)
                kill(pty->pid, SIGKILL);
            fail_msg("waited in vain for: %s", what);
        }
        pump(pty);
    }
}

void pty_wait(Pty *pty, PtyCondition *holds, const void *context, const char *what)
{
    wait_until(pty, holds, context, what, true);
}

bool pty_has_ended(Pty *pty)
{
    int status;
    if (pty->pid && waitpid(pty->pid, &status, WNOHANG) == pty->pid) {
        pty->pid = 0;
        pty->status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    }
    return !pty->pid && !take_output(pty) && link_next_arrival(&pty->down) == INT64_MAX;
}

static bool has_ended(Pty *pty, const void *unused)
{
    (void)unused;
    return pty_has_ended(pty);
}

int pty_wait_exit(Pty *pty)
{
    wait_until(pty, has_ended, NULL, "the program to end", false);
    return pty->status;
}

void pty_run_for(Pty *pty, int milliseconds)
{
    const int64_t end = clock_microseconds() + milliseconds * 1000;
    while (clock_microseconds() < end)
        pump(pty);
}

void pty_close(Pty *pty)
{
    const bool was_running = pty->pid;
    if (was_running) {
        kill(pty->pid, SIGKILL);
        pty_wait_exit(pty);
    }
    const bool crashed = was_running && pty->status != 128 + SIGKILL && pty->status != 0;
    if (crashed)
        fputs(pty_text(pty), stderr);
    pty_hang_up(pty);
    vterm_free(pty->vterm);
    link_free(&pty->down);
    link_free(&pty->up);
    free(pty->text);
    free(pty);
    assert_false(crashed);
}
