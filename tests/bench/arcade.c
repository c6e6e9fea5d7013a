/* A full arcade on pseudo-terminals, with no sshd: a third of its sessions duel, a fifteenth watch
 * one duel, and the rest sit in the menu. ARCADE_SESSIONS (300) and ARCADE_SECONDS (60) change the
 * size. It needs Linux's /proc.
 *
 * The watched duel and its watchers have animation off, so that the first large frame after a swap
 * is the one that shows it. All the other duels are animated. */
#include <inttypes.h>
#include <poll.h>
#include <unistd.h>

#include "arcade/store/pairing.h"
#include "base/clock.h"
#include "base/memory.h"
#include "base/text.h"
#include "bot/bot.h"
#include "support/arcade.h"

enum { SECOND = 1000000, MOVE_GAP = 2 * SECOND, WATCHED_MOVE_GAP = SECOND / 2, REACH = SECOND / 5 };
enum { MOVE_FRAME_BYTES = 400 }; /* a tick of the clock takes far fewer */

typedef enum { PLAYING, WATCHING, IDLE, ROLES } Role;

typedef struct {
    Pty *pty;
    Role role;
    VisitId visit;
    uint32_t tail; /* the last four bytes */
    size_t frame_bytes, frames;
    int64_t awaits_since; /* a move that it has yet to show, or 0 */
    int64_t cpu_at_start;

    /* The first of each two duellists keeps their time. */
    int64_t next_step;
    bool has_reached;
    Move move;
    Side mover;
} Client;

static Client *clients;
static struct pollfd *outputs;
static int client_count, player_count;
static struct {
    int64_t *items;
    size_t count, capacity;
} delays;
static int moves_unseen;

static int setting(const char *name, int usual)
{
    const char *text = getenv(name);
    return text ? (int)strtol(text, NULL, 10) : usual;
}

/* Being terminals */

static void type(const Client *client, const char *keys)
{
    assert_int_equal(write(client->pty->master, keys, strlen(keys)), strlen(keys));
}

static void end_frame(Client *client)
{
    if (client->awaits_since && client->frame_bytes >= MOVE_FRAME_BYTES) {
        *LIST_APPEND(&delays) = clock_microseconds() - client->awaits_since;
        client->awaits_since = 0;
    }
    client->frame_bytes = 0;
    client->frames++;
    type(client, "\033[0n");
}

static void pump(int count)
{
    enum { FRAME_END = '\033' << 24 | '[' << 16 | '5' << 8 | 'n' };
    poll(outputs, (nfds_t)count, 5);
    for (int i = 0; i < count; i++) {
        unsigned char bytes[16384];
        const ssize_t size = outputs[i].revents ? read(outputs[i].fd, bytes, sizeof bytes) : 0;
        assert_false(outputs[i].revents & POLLHUP);
        for (ssize_t at = 0; at < size; at++) {
            clients[i].frame_bytes++;
            if ((clients[i].tail = clients[i].tail << 8 | bytes[at]) == FRAME_END)
                end_frame(&clients[i]);
        }
    }
}

static void arrive(int index, Role role)
{
    const char *name = scratch_keep(text_format("p%d", index));
    if (index < 2 || role == WATCHING)
        arcade_hold_still(name);
    Client *client = &clients[index];
    *client =
        (Client){ARCADE_START("--player", name, role == WATCHING ? "watch p0" : ""), .role = role};
    outputs[index] = (struct pollfd){client->pty->master, POLLIN, 0};
    while (!client->frames)
        pump(index + 1);
    client->visit = db_find_int(arcade_db(), "SELECT max(id) FROM visits");
}

/* Duelling */

static void await_move(const Client *mover, int64_t now)
{
    for (Client *client = clients; client < clients + client_count; client++) {
        if (client == mover || (client >= clients + 2 && client->role != WATCHING))
            continue;
        moves_unseen += client->awaits_since != 0;
        client->awaits_since = now;
    }
}

static void reach(Client pair[2], DuelId id)
{
    LiveDuel duel;
    assert_true(live_duel_load(arcade_db(), id, &duel));
    Game *game = &duel.record->attempt.game;
    pair->has_reached = duel.ending == DUEL_GOES_ON;
    if (pair->has_reached) {
        game->boosters = (Boosters){0};
        pair->move = bot_reply(bot_spec(BOT_GREEDY), game, 1);
        pair->mover = duel.sides[game->duel.turn].visit == pair[0].visit ? SIDE_PLAYER : SIDE_RIVAL;
        type(&pair[pair->mover], arcade_keys_to_reach(pair->move));
    }
    record_free(duel.record);
}

static void step(Client pair[2], int64_t now)
{
    const int64_t gap = pair == clients ? WATCHED_MOVE_GAP : MOVE_GAP;
    const DuelId duel = visits_get(arcade_db(), pair->visit).duel;
    pair->next_step = now + (duel && !pair->has_reached ? REACH : gap - REACH);
    if (!duel) {
        for (int i = 0; i < 2; i++)
            pairing_wish(arcade_db(), pair[i].visit,
                         &(Wish){WISH_PERSON, .person = pair[!i].visit});
    } else if (!pair->has_reached) {
        reach(pair, duel);
    } else {
        pair->has_reached = false;
        if (pair == clients)
            await_move(&pair[pair->mover], clock_microseconds());
        type(&pair[pair->mover], arcade_keys_to_swap(pair->move));
    }
}

static void play_for(int seconds)
{
    const int64_t end = clock_microseconds() + (int64_t)seconds * SECOND;
    for (int64_t now; (now = clock_microseconds()) < end; pump(client_count))
        for (int i = 0; i < player_count; i += 2)
            if (now >= clients[i].next_step)
                step(&clients[i], now);
}

/* Measuring */

static int64_t cpu_nanoseconds(const Client *client)
{
    return arcade_process_figure(client->pty, "schedstat", "");
}

static int64_t own_kilobytes(const Pty *pty)
{
    return arcade_process_figure(pty, "smaps_rollup", "Private_Dirty:") +
           arcade_process_figure(pty, "smaps_rollup", "Private_Clean:");
}

static void report_role(Role role, int seconds)
{
    static const char *const names[ROLES] = {"playing", "watching", "idle"};
    int64_t count = 0, memory = 0, most = 0, cpu = 0, frames = 0;
    for (const Client *client = clients; client < clients + client_count; client++) {
        if (client->role != role)
            continue;
        const int64_t own = own_kilobytes(client->pty);
        count++;
        frames += (int64_t)client->frames;
        memory += own;
        most = MAX(most, own);
        cpu += cpu_nanoseconds(client) - client->cpu_at_start;
    }
    printf("%-9s %8" PRId64 " %9" PRId64 " %9" PRId64 " %14.4f %10.1f\n", names[role], count,
           memory / MAX(count, 1), most, (double)cpu / 1e7 / seconds / (double)MAX(count, 1),
           (double)frames / seconds / (double)MAX(count, 1));
}

static int by_size(const void *one, const void *other)
{
    const int64_t a = *(const int64_t *)one, b = *(const int64_t *)other;
    return (a > b) - (a < b);
}

static double delay_at(size_t percent)
{
    const size_t place = (delays.count - 1) * percent / 100;
    return (double)delays.items[place] / 1000;
}

static void report(int seconds)
{
    printf("%-9s %8s %9s %9s %14s %10s\n", "", "sessions", "own KB", "most KB", "% of a core",
           "frames/s");
    for (Role role = PLAYING; role < ROLES; role++)
        report_role(role, seconds);
    assert_true(delays.count > 0);
    qsort(delays.items, delays.count, sizeof *delays.items, by_size);
    printf("From a key to the rival's and the watchers' frames, of %zu: median %.1f ms, 99th "
           "percentile %.1f ms, most %.1f ms.\nNot shown before the next move: %d.\n",
           delays.count, delay_at(50), delay_at(99), delay_at(100), moves_unseen);
}

/* It holds the most of any session. The keys try swaps all over the board. */
static void report_expedition(void)
{
    Pty *pty = ARCADE_START("--player", "explorer");
    arcade_choose(pty, "Expeditions", "Set out");
    pty_type(pty, ENTER);
    pty_expect(pty, "set out");
    pty_type(pty, ENTER);
    pty_expect(pty, "MOVES");
    int64_t most = 0;
    for (int i = 0; i < 20; i++) {
        pty_type(pty, i % 2 ? "HK" LEFT DOWN : "LJ" RIGHT RIGHT UP);
        pty_run_for(pty, 200);
        most = MAX(most, own_kilobytes(pty));
    }
    printf("A session on an expedition: at most %" PRId64 " KB of its own.\n", most);
    pty_close(pty);
}

int main(void)
{
    enum { SETTLING_SECONDS = 6 }; /* for the last greeting to go */
    const int seconds = setting("ARCADE_SECONDS", 60);
    client_count = MAX(setting("ARCADE_SESSIONS", 300), 15);
    player_count = client_count / 6 * 2;
    clients = memory_new((size_t)client_count, sizeof *clients);
    outputs = memory_new((size_t)client_count, sizeof *outputs);
    assert_int_equal(arcade_setup(NULL), 0);
    setenv("TMPDIR", scratch_path(""), true);
    arcade_limit("sessions=10000");
    const int watching_end = player_count + client_count / 15;
    for (int i = 0; i < client_count; i++)
        arrive(i, i < player_count ? PLAYING : i < watching_end ? WATCHING : IDLE);
    for (int i = 0; i < player_count; i += 2)
        clients[i].next_step = clock_microseconds() + (int64_t)MOVE_GAP * i / player_count;

    play_for(SETTLING_SECONDS);
    delays.count = 0;
    moves_unseen = 0;
    for (int i = 0; i < client_count; i++) {
        clients[i].cpu_at_start = cpu_nanoseconds(&clients[i]);
        clients[i].frames = 0;
    }
    play_for(seconds);
    report(seconds);
    report_expedition();
    for (int i = 0; i < client_count; i++)
        pty_close(clients[i].pty);
    return arcade_teardown(NULL);
}
