/* Seeded random games, drawn at every frame that the stage asks for. */
#include "base/text.h"
#include "format/pack_json.h"
#include "support/picture.h"
#include "support/random_level.h"
#include "support/sketch.h"
#include "support/test.h"
#include "view/swap/frame.h"

enum { LEVEL_COUNT = 36, MOVES_EACH = 3, LONGEST_MOVE = 15000 };
enum { KIND_COUNT = BEAT_GRANT + 1 + BLAST_HAMMER + 1 }; /* of swap's beats, and of blasts */

static Skin skin_for(unsigned seed)
{
    Skin skin = picture_skin((ColorDepth)(seed % 3), seed / 3 % 3 == 0);
    skin.is_link_slow = seed % 2;
    skin.speed = seed % 5 ? SPEED_FAST : SPEED_NORMAL;
    return skin;
}

/* Returns when the stage went idle. */
static Moment draw_until_idle(Stage *stage, Size size, Moment moment)
{
    const int64_t limit = moment.now + LONGEST_MOVE;
    for (;;) {
        Canvas canvas = picture_of(stage, size, moment);
        assert_picture_sound(&canvas, stage_scene(stage)->skin);
        canvas_free(&canvas);
        const int64_t next = stage_next_frame(stage, moment);
        if (next == FRAME_NEVER)
            return moment;
        assert_in_range(next, moment.now + 1, limit);
        moment.now = next;
    }
}

static void assert_shows(Stage *stage, const Game *game, Size size, Moment moment)
{
    assert_false(stage_is_animating(stage, moment));
    Canvas last_frame = picture_of(stage, size, moment);
    stage_show(stage, game, moment);
    Canvas position = picture_of(stage, size, moment);
    if (!picture_equal(&last_frame, &position))
        fail_msg("the last frame is not the position:\n%s", picture_text(&last_frame));
    canvas_free(&last_frame);
    canvas_free(&position);
}

static Level untimed_level(unsigned seed)
{
    Level level = random_level(seed * 11ULL);
    level.time_limit = 0; /* a clock is never idle */
    return level;
}

static void the_last_frame_is_the_final_position(void **state)
{
    (void)state;
    for (unsigned seed = 0; seed < LEVEL_COUNT; seed++) {
        const Level level = untimed_level(seed);
        const Skin skin = skin_for(seed);
        const Size size = seed % 4 ? (Size){80, 24} : (Size){110, 44};
        Rng rng = rng_seeded(seed);
        Game game;
        game_start(&game, &level, seed, level.boosters);
        Stage *stage = stage_new(&skin, &game, (Moment){0});
        Moment moment = draw_until_idle(stage, size, (Moment){0});
        Trace trace = {0};
        for (int i = 0; i < MOVES_EACH && game.status == STATUS_PLAYING; i++) {
            const Move move = random_move(&game, &rng);
            trace_reset(&trace);
            game_play(&game, move, &trace);
            stage_play(stage, move, &trace, &game, moment);
            moment = draw_until_idle(stage, size, moment);
            assert_shows(stage, &game, size, moment);
        }
        trace_free(&trace);
        stage_free(stage);
    }
}

/* Draws the shot if it is the first few of its kind. */
static void draw_shot(const Skin *skin, const Shot *shot, int *seen)
{
    const Beat *beat = shot->first;
    if (seen[beat->kind == BEAT_FIRE ? BEAT_GRANT + 1 + beat->blast : beat->kind]++ >= 2)
        return;
    for (TileSize tiles = TILES_TINY; tiles <= TILES_LARGE; tiles++)
        for (int time = 0; time < shot->length; time += shot->length / 5 + 1) {
            Canvas canvas = picture_blank(skin, 60, 24);
            const Frame frame = {
                .brush = brush_of(&canvas, skin, tiles, &shot->origin->level->elements),
                .grid = grid_place(&shot->origin->board, tiles, canvas_rect(&canvas))};
            frame_draw_shot(&frame, shot, shot->start + time);
            assert_picture_sound(&canvas, skin);
            canvas_free(&canvas);
        }
}

static void draw_game(const Level *level, unsigned seed, int *seen)
{
    const Skin skin = skin_for(seed);
    Rng rng = rng_seeded(seed);
    Trace trace = {0};
    Game game;
    game_start(&game, level, seed, level->boosters);
    for (int i = 0; i < 12 && game.status == STATUS_PLAYING; i++) {
        const Game before = game;
        trace_reset(&trace);
        game_play(&game, random_move(&game, &rng), &trace);
        for (Timeline timeline = timeline_of(&before, &trace); timeline_advance(&timeline);)
            draw_shot(&skin, &timeline.shot, seen);
        assert_in_range(timeline_length(timeline_of(&before, &trace)), 0, LONGEST_MOVE);
    }
    trace_free(&trace);
}

/* Each element of the library has the first few of every kind of shot drawn for itself. */
static void draw_examples(int *seen)
{
    Pack pack;
    assert_true(pack_load(&pack, "levels/example/elements.json", &(Errors){0}));
    for (unsigned i = 0; i < pack.count; i++) {
        const Level level = pack_level(&pack, i);
        int own[KIND_COUNT] = {0};
        for (unsigned seed = i; seed < i + 8; seed++)
            draw_game(&level, seed, own);
        for (int kind = 0; kind < KIND_COUNT; kind++)
            seen[kind] += own[kind];
    }
    pack_free(&pack);
}

static void every_kind_of_beat_and_blast_is_drawn(void **state)
{
    (void)state;
    int seen[KIND_COUNT] = {0};
    for (unsigned seed = 0; seed < 300; seed++) {
        const Level level = untimed_level(seed);
        draw_game(&level, seed, seen);
    }
    draw_examples(seen);
    for (size_t kind = 0; kind < COUNT_OF(seen); kind++)
        assert_true(seen[kind] > 0 || kind == BEAT_FIRE);
}

static void dynamite_waits_before_it_goes(void **state)
{
    (void)state;
    Level level = sketch_level(MODE_SWAP, "r r g y\ny b r p\np ! y g\nb g o b\n");
    level.boosters.count[BOOSTER_HAMMER] = 1;
    Game game = sketch_start(&level, 1);
    const Game before = game;
    Trace trace = {0};
    game_play(&game, (Move){.kind = MOVE_BOOSTER, .booster = BOOSTER_HAMMER, .from = spot_at(2, 1)},
              &trace);
    int primed_for = 0;
    for (Timeline t = timeline_of(&before, &trace); timeline_advance(&t);)
        for (int time = 0; t.shot.first->kind == BEAT_FIRE && time < t.shot.length; time++)
            primed_for += cells_has(shot_primed(&t.shot, t.shot.start + time), spot_at(2, 1));
    assert_in_range(primed_for, 300, 500);
    trace_free(&trace);
}

static void any_window_can_be_drawn_in_mid_move(void **state)
{
    (void)state;
    const Level level = untimed_level(4);
    Skin skin = skin_for(0);
    Game game;
    Trace trace = {0};
    game_start(&game, &level, 1, level.boosters);
    Stage *stage = stage_new(&skin, &game, (Moment){0});
    const Move move = game_move(&game, 0);
    game_play(&game, move, &trace);
    stage_play(stage, move, &trace, &game, (Moment){0});
    const StageCaptions captions = {.title = "果物の木", .notice = "e\u0301", .rival = &game};
    unsigned count = 0;
    for (int height = 1; height <= 60; height += height < 26 ? 1 : 11)
        for (int width = 1; width <= 160; width += width < 44 ? 1 : 13, count++) {
            skin.depth = (ColorDepth)(count % 3);
            skin.ascii = count % 7 == 0;
            Canvas canvas = picture_blank(&skin, width, height);
            stage_draw(stage, &canvas, &captions, (Moment){.now = count % 600});
            assert_picture_sound(&canvas, &skin);
            canvas_free(&canvas);
        }
    trace_free(&trace);
    stage_free(stage);
}

int main(void)
{
    text_init();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_last_frame_is_the_final_position),
        cmocka_unit_test(every_kind_of_beat_and_blast_is_drawn),
        cmocka_unit_test(dynamite_waits_before_it_goes),
        cmocka_unit_test(any_window_can_be_drawn_in_mid_move),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
