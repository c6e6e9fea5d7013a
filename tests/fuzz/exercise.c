#include "fuzz/exercise.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "format/pack_json.h"
#include "report/position.h"
#include "support/picture.h"

enum { STEPS_MAX = 40 };

typedef struct {
    Session *session;
    Skin skin;
    Size window;
    Stage *stage;
    Trace trace;
    int64_t now;
    Rng *rng;
} Table;

static unsigned roll(const Table *table, unsigned sides)
{
    return rng_below(table->rng, sides);
}

static Moment moment_of(const Table *table)
{
    return (Moment){table->now, session_game(table->session)->clock};
}

static void draw(Table *table)
{
    const Game *game = session_game(table->session);
    const Size needs = {36, 14};
    Canvas canvas = picture_blank(&table->skin, MAX(table->window.width, needs.width),
                                  MAX(table->window.height, needs.height));
    const StageCaptions captions = {
        .title = game->level->title, .rival_name = "Rival", .rival = roll(table, 2) ? game : NULL};
    stage_draw(table->stage, &canvas, &captions, moment_of(table));
    const Rect corner = {0, 0, (int)roll(table, 40), (int)roll(table, 20)};
    stage_mode_view(table->stage)->thumbnail(game, &table->skin, &canvas, corner);
    assert_in_range(stage_glossary(table->stage).count, 0, GLOSSARY_MAX);
    assert_picture_sound(&canvas, &table->skin);
    assert_harmless(picture_text(&canvas));
    canvas_free(&canvas);
}

/* Returns whether the move was legal. */
static bool play(Table *table, Move move)
{
    trace_reset(&table->trace);
    if (session_play(table->session, move, &table->trace)) {
        stage_refuse(table->stage, move, moment_of(table));
        return false;
    }
    stage_play(table->stage, move, &table->trace, session_game(table->session), moment_of(table));
    return true;
}

static void give_input(Table *table)
{
    const Input input = {.kind = (InputKind)roll(table, INPUT_RELEASE + 1),
                         .direction = (Direction)roll(table, 4),
                         .slot = (int)roll(table, MODE_BOOSTER_MAX),
                         .point = {(int)roll(table, (unsigned)table->window.width),
                                   (int)roll(table, (unsigned)table->window.height)}};
    Move move;
    if (stage_input(table->stage, input, moment_of(table), &move))
        play(table, move);
}

static void step(Table *table)
{
    Session *session = table->session;
    const Game *game = session_game(session);
    const unsigned choice = roll(table, 10);
    if (choice < 5 && game->status == STATUS_PLAYING && game->move_count) {
        assert_true(play(table, game_move(game, roll(table, game->move_count))));
    } else if (choice < 8) {
        for (int i = 0; i < 3; i++)
            give_input(table);
    } else {
        if (choice == 8)
            session_pass_time(session, 1U << roll(table, 13), NULL);
        else if (roll(table, 2) ? !session_undo(session) : !session_redo(session, NULL))
            return;
        stage_show(table->stage, game, moment_of(table));
    }
}

static Skin random_skin(const Theme *theme, Rng *rng)
{
    static Skin usual;
    if (!usual.depth)
        usual = picture_skin(COLORS_256, false);
    Skin skin = {.theme = theme ? *theme : usual.theme};
    skin.depth = (ColorDepth)rng_below(rng, COLORS_256 + 1);
    skin.ascii = rng_below(rng, 4) == 0;
    skin.tiles = (TileSize)rng_below(rng, TILE_SIZE_COUNT);
    skin.speed = (Speed)rng_below(rng, SPEED_COUNT);
    return skin;
}

void exercise(Session *session, const Theme *theme, Rng *rng)
{
    static const Size windows[] = {{1, 1}, {50, 20}, {80, 24}, {80, 24}, {130, 44}};
    const Game *game = session_game(session);
    const bool replays = !session_record(session)->attempt.anchor.level;
    Table table = {.session = session, .skin = random_skin(theme, rng), .rng = rng};
    table.window = windows[roll(&table, COUNT_OF(windows))];
    table.stage = stage_new(&table.skin, game, moment_of(&table));
    for (unsigned steps = roll(&table, STEPS_MAX), i = 0; i <= steps; i++) {
        step(&table);
        table.now += 1 << roll(&table, 12);
        if (i == steps / 2)
            draw(&table);
    }
    char *position = position_text(game, &table.trace, false);
    assert_harmless(scratch_keep(position));
    const Record *record = session_record(session);
    assert_record_survives(record, replays && !record->attempt.anchor.level);
    stage_free(table.stage);
    trace_free(&table.trace);
}

Session *exercise_start(const Level *level, uint64_t seed)
{
    Level granted = *level;
    for (int i = 0; i < level->mode->booster_count; i++)
        granted.boosters.count[level->mode->boosters[i]] |= (uint8_t)(seed >> 2 * i & 3);
    return session_start(
        &(SessionSetup){.pack_id = "fuzz", .level = &granted, .has_seed = true, .seed = seed});
}

const Level *exercise_level(Rng *rng)
{
    static Level *levels;
    static size_t count;
    if (!levels) {
        Pack sample;
        assert_true(pack_load(&sample, PACKS_SAMPLE_PATH, &(Errors){0}));
        levels = memory_new(sample.count, sizeof *levels);
        for (; count < sample.count; count++)
            levels[count] = pack_level(&sample, count);
        pack_free(&sample);
    }
    return &levels[rng_below(rng, (unsigned)count)];
}

void assert_record_survives(const Record *record, bool replays)
{
    Errors errors = {0};
    const char *text = scratch_keep(record_text(record));
    assert_harmless(text);
    Record *again = record_load(scratch_write("again.json", text), &errors);
    if (again && replays)
        record_verify(again, &errors);
    if (!again || errors.count) {
        fail_msg("%s%s", packs_lines(&errors), text);
        return;
    }
    assert_string_equal(scratch_keep(record_text(again)), text);
    assert_int_equal(again->attempt.game.move_count, record->attempt.game.move_count);
    assert_int_equal(again->attempt.game.score, record->attempt.game.score);
    assert_int_equal(again->level.target_score, record->level.target_score);
    record_free(again);
}
