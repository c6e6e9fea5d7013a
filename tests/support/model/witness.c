/* Reading the engine's trace, and comparing its game with the model. */
#include <stdlib.h>

#include "base/text.h"
#include "format/level_json.h"
#include "game/goals.h"
#include "support/model/parts.h"
#include "support/sketch.h"
#include "support/test.h"
#include "json/parse.h"

static Board board_of(const Model *model)
{
    Board board = {.rows = model->level->pattern.rows, .cols = model->level->pattern.cols};
    for (int spot = 0; spot < model->end; spot++)
        board_set(&board, (Spot)spot, model->cell[spot]);
    return board;
}

static void print_level(const Model *model)
{
    const Level *level = model->level;
    print_error("still needs");
    for (int i = 0; i < level->goal_count; i++)
        print_error(" %d %s", tally_left(model, i), level->goals[i].name);
    char *json = json_line(level_to_json(level));
    print_error("\n");
    fprintf(stderr, "%s\n", json);
    free(json);
}

void require(const Model *model, bool holds, const char *format, ...)
{
    if (holds)
        return;
    va_list arguments;
    va_start(arguments, format);
    vprint_error(format, arguments);
    va_end(arguments);
    print_error("\nseed %llu, move %d (%s), wave %d, beat %zu, from:\n",
                (unsigned long long)model->seed, model->moves_used,
                model->trace ? move_text(model->move, false).text : "the deal", model->wave,
                model->beats_read);
    sketch_print(&model->level->elements, &model->before);
    const Board now = board_of(model);
    print_error("to, in the model:\n");
    sketch_print(&model->level->elements, &now);
    print_level(model);
    fail();
}

bool sightings_have(const Sightings *sightings, const char *what)
{
    return text_find(what, sightings->what, sightings->count) >= 0;
}

void sight(const Model *model, const char *what)
{
    Sightings *sightings = model->sightings;
    if (!sightings || sightings_have(sightings, what))
        return;
    assert_true(sightings->count < COUNT_OF(sightings->what));
    sightings->what[sightings->count++] = what;
}

const Beat *witness_accept(Model *model, BeatKind kind)
{
    const Trace *trace = model->trace;
    if (model->beats_read == trace->count || trace->items[model->beats_read].kind != kind)
        return NULL;
    return &trace->items[model->beats_read++];
}

const Beat *witness_expect(Model *model, BeatKind kind)
{
    const Beat *beat = witness_accept(model, kind);
    require(model, beat, "the trace lacks a beat of kind %d", kind);
    return beat;
}

static void compare_number(const Model *model, int64_t ours, int64_t theirs, const char *what)
{
    require(model, ours == theirs, "%s: %lld in the model, %lld in the engine", what,
            (long long)ours, (long long)theirs);
}

void witness_compare(const Model *model, const Game *game, const char *when)
{
    for (int spot = 0; spot < model->end; spot++)
        if (!cell_equal(model->cell[spot], board_get(&game->board, (Spot)spot))) {
            const Board ours = board_of(model);
            sketch_print_difference(&model->level->elements, &ours, &game->board);
            require(model, false, "the boards differ %s", when);
        }
    compare_number(model, model->score, game->score, "score");
    for (int i = 0; i < model->level->goal_count; i++)
        compare_number(model, tally_left(model, i), goal_left(game, i),
                       model->level->goals[i].name);
}

void witness_compare_cells(const Model *model, const bool ours[], Cells theirs, const char *what)
{
    for (int spot = 0; spot < SPOT_COUNT; spot++)
        if (ours[spot] != cells_has(theirs, (Spot)spot))
            require(model, false, "%s is %s only in the %s", spot_name((Spot)spot).text, what,
                    ours[spot] ? "model" : "engine");
}

/* Returns how many are legal. */
static int compare_swaps(const Model *model, const Game *game, int down, int right)
{
    const bool is_on = model->status == STATUS_PLAYING && !model->ending;
    bool legal[SPOT_COUNT] = {0};
    int count = 0;
    for (int spot = 0; is_on && spot < model->end; spot++) {
        legal[spot] = model_allows_swap(model, spot, grid_step(spot, down, right));
        count += legal[spot];
    }
    Cells listed = CELLS_NONE;
    for (unsigned i = 0; i < game->move_count; i++) {
        const Move move = game_move(game, i);
        if (move.to == grid_step(move.from, down, right))
            listed |= cells_of(move.from);
    }
    witness_compare_cells(model, legal, listed, down ? "a swap down" : "a swap across");
    return count;
}

void witness_compare_beat(const Model *model, const Beat *beat, const char *when)
{
    const Game game = beat_game(beat);
    witness_compare(model, &game, when);
}

void witness_compare_all(const Model *model, const Game *game)
{
    witness_compare(model, game, "between moves");
    compare_number(model, model->status, game->status, "status");
    compare_number(model, model->ending, game->ending, "ending");
    compare_number(model, tally_moves_left(model), game_moves_left(game), "moves left");
    compare_number(model, model->clock, game->clock, "clock");
    compare_number(model, tally_stars(model), game_stars(game, false), "stars");
    compare_number(model, model->counts.waves, game->counts.waves, "waves");
    compare_number(model, model->counts.cleared, game->counts.cleared, "cleared");
    compare_number(model, model->counts.shuffles, game->counts.shuffles, "shuffles");
    for (int booster = 0; booster < BOOSTER_COUNT; booster++)
        compare_number(model, model->boosters.count[booster], game->boosters.count[booster],
                       booster_names[booster]);
    compare_number(model, compare_swaps(model, game, 0, 1) + compare_swaps(model, game, 1, 0),
                   game->move_count, "legal moves");
}
