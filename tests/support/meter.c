#include "support/meter.h"

#include <curses.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/memory.h"
#include "bot/bot.h"
#include "support/picture.h"
#include "support/test.h"
#include "term/pacing.h"
#include "term/painter.h"

const double meter_move_limits[SPEED_NORMAL + 1] = {2300, 4600, 16000};

static const Size window = {80, 24};

typedef struct {
    FILE *wire;
    SCREEN *screen;
    Painter *painter;
    Skin skin;
    Stage *stage;
    Bot bot;
    Moment moment;
} Meter;

static const Game *game_of(const Meter *meter)
{
    return &stage_scene(meter->stage)->game;
}

static size_t paint(Meter *meter)
{
    const off_t before = lseek(fileno(meter->wire), 0, SEEK_CUR);
    Canvas canvas = picture_of(meter->stage, window, meter->moment);
    if (painter_paint(meter->painter, &canvas))
        assert_true(write(fileno(meter->wire), PACING_QUESTION, strlen(PACING_QUESTION)) > 0);
    canvas_free(&canvas);
    return (size_t)(lseek(fileno(meter->wire), 0, SEEK_CUR) - before);
}

/* Paints every frame that the stage asks for. A clock would ask for ever. */
static size_t play_out(Meter *meter)
{
    const bool has_clock = level_is_timed(game_of(meter)->level);
    const bool clock_runs = has_clock && stage_look(meter->stage)->is_live;
    const int64_t end = has_clock ? meter->moment.now + THINKING_MILLISECONDS : FRAME_NEVER;
    for (size_t bytes = paint(meter);; bytes += paint(meter)) {
        const int64_t next = stage_next_frame(meter->stage, meter->moment);
        if (next >= end && !stage_is_animating(meter->stage, meter->moment))
            return bytes;
        meter->moment.clock += clock_runs ? (uint32_t)(next - meter->moment.now) : 0;
        meter->moment.now = next;
    }
}

static Meter *open_meter(const Level *level, uint64_t seed, Speed speed)
{
    Meter *meter = memory_new(1, sizeof *meter);
    meter->wire = memory_checked(tmpfile());
    use_env(false);
    meter->screen = memory_checked(newterm("xterm-256color", meter->wire, meter->wire));
    meter->painter = painter_new();
    meter->skin = picture_skin(COLORS_256, false);
    meter->skin.speed = speed;
    meter->bot = bot_new(BOT_RANDOM, seed);

    Game game;
    game_start(&game, level, seed, (Boosters){0});
    meter->stage = stage_new(&meter->skin, &game, meter->moment);
    stage_skip(meter->stage, meter->moment);
    paint(meter);
    return meter;
}

static void close_meter(Meter *meter)
{
    stage_free(meter->stage);
    painter_free(meter->painter);
    endwin();
    delscreen(meter->screen);
    fclose(meter->wire);
    free(meter);
}

static size_t press(Meter *meter, Input input)
{
    stage_input(meter->stage, input, meter->moment, &(Move){0});
    return paint(meter);
}

static size_t make_move(Meter *meter)
{
    Game game = *game_of(meter);
    const Move move = bot_choose(&meter->bot, &game);
    meter->moment.now += THINKING_MILLISECONDS;
    meter->moment.clock = move.clock;
    stage_point_at(meter->stage, move);
    if (move.kind == MOVE_SWAP)
        press(meter, (Input){.kind = INPUT_SELECT});
    paint(meter);

    Trace trace = {0};
    game_play(&game, move, &trace);
    stage_play(meter->stage, move, &trace, &game, meter->moment);
    trace_free(&trace);
    return play_out(meter);
}

void meter_moves(const Level *level, Speed speed, double *bytes, int count)
{
    for (uint64_t seed = 1; count > 0; seed++) {
        Meter *meter = open_meter(level, seed, speed);
        for (; count > 0 && game_of(meter)->status == STATUS_PLAYING; count--)
            *bytes++ = (double)make_move(meter);
        close_meter(meter);
    }
}

Walk meter_walk(const Level *level, uint64_t seed, int steps)
{
    enum { STEPS_TO_A_MOVE = 50, PAUSE = 150 };
    Meter *meter = open_meter(level, seed, SPEED_NORMAL);
    Walk walk = {.tiles = stage_scene(meter->stage)->tiles};
    for (int i = 1; i <= steps && game_of(meter)->status == STATUS_PLAYING; i++) {
        const Direction direction = (Direction)rng_below(&meter->bot.rng, 4);
        const size_t step = press(meter, (Input){INPUT_CURSOR, .direction = direction});
        meter->moment.now += PAUSE;
        const size_t rest = paint(meter);
        walk.step = MAX(walk.step, step);
        walk.rest = MAX(walk.rest, rest);
        if (i % STEPS_TO_A_MOVE == 0)
            make_move(meter);
    }
    close_meter(meter);
    return walk;
}
