/* What the engine may deal: at the start, and in a shuffle. */
#include "support/model/parts.h"

bool model_deals_hue(const Model *model, Hue hue)
{
    const Level *level = model->level;
    return hue >= HUE_RED &&
           (level->hue_count ? (int)hue <= level->hue_count : level->hue_weights[hue] > 0);
}

/* Finds which of the obstacles still to be scattered, in so many cells, made `dealt`
 * of `written`. */
static bool account_for(const Level *level, int unplaced[], Cell written, Cell dealt)
{
    for (int i = 0; i < level->obstacle_count; i++) {
        const Cell brought = obstacle_cell(&level->elements, &level->obstacles[i]);
        Cell both = brought.piece == PIECE_CANDY ? written : with_piece(written, brought);
        both.fuse = brought.fuse;
        bool has_room = true;
        for (Slot slot = 0; slot <= SLOT_LAST; slot++)
            if (brought.stacks[slot].layers) {
                has_room = !written.stacks[slot].layers;
                both.stacks[slot] = brought.stacks[slot];
            }
        if (unplaced[i] && has_room && cell_equal(both, dealt)) {
            unplaced[i]--;
            return true;
        }
    }
    return false;
}

static int cells_to_scatter(const Level *level, const Obstacle *obstacle)
{
    const ElementId id = element_named(&level->elements, obstacle->name);
    return obstacle->count *
           (id == ELEMENT_NONE ? 1 : (int)element_area(element_of(&level->elements, id)));
}

/* Whether every match is one that stands without the candies that were `dealt` a colour. */
static bool deals_no_match(const Model *model, const bool dealt[])
{
    for (int spot = 0; spot < model->end; spot++)
        if (dealt[spot] && model_matches_at(model, spot))
            return false;
    return true;
}

/* The level's cells, less ropes that lead nowhere, and with exits if anything needs them. */
static void lay_out(Model *model)
{
    for (int spot = 0; spot < model->end; spot++)
        model->cell[spot] = board_get(&model->level->pattern, (Spot)spot);
    for (int spot = 0; spot < model->end; spot++) {
        model->cell[spot].rope_right &= grid_cell(model, grid_step(spot, 0, 1)).piece != PIECE_HOLE;
        model->cell[spot].rope_down &= grid_cell(model, grid_step(spot, 1, 0)).piece != PIECE_HOLE;
    }
    if (model->level->plan.in_play & model->level->plan.exiting)
        model_imply_exits(model);
}

void model_take_deal(Model *model, const Board *board)
{
    lay_out(model);
    const Level *level = model->level;
    int unplaced[OBSTACLE_MAX] = {0};
    for (int i = 0; i < level->obstacle_count; i++)
        unplaced[i] = cells_to_scatter(level, &level->obstacles[i]);
    bool is_random[SPOT_COUNT] = {0};
    for (int spot = 0; spot < model->end; spot++) {
        Cell written = model->cell[spot];
        Cell dealt = board_get(board, (Spot)spot);
        is_random[spot] = written.piece == PIECE_CANDY && !written.hue;
        if (is_random[spot])
            written.hue = model_deals_hue(model, dealt.hue) ? dealt.hue : HUE_RED;
        model->cell[spot] = dealt;
        if (dealt.stacks[SLOT_BURIED].layers && !written.stacks[SLOT_BURIED].layers) {
            Cell bare = dealt;
            bare.stacks[SLOT_BURIED] = (Stack){0};
            const Cell alone = {PIECE_CANDY, .stacks[SLOT_BURIED] = dealt.stacks[SLOT_BURIED]};
            require(model,
                    can_be_removed(element_at(model, spot, SLOT_FLOOR)) &&
                        account_for(level, unplaced, CELL_CANDY, alone),
                    "nothing may be buried at %s", spot_name((Spot)spot).text);
            sight(model, "scattered under floors");
            dealt = bare;
        }
        require(model,
                cell_equal(written, dealt) || (is_random[spot] && is_plain(written) &&
                                               account_for(level, unplaced, written, dealt)),
                "%s is not as the level has it", spot_name((Spot)spot).text);
    }
    for (int i = 0; i < level->obstacle_count; i++)
        require(model, !unplaced[i], "the deal lacks some %s", level->obstacles[i].name);
    require(model, deals_no_match(model, is_random), "the deal has a match");
}

/* Takes the engine's colours for the cells that may change. */
static void take_colours(Model *model, const Beat *beat, const bool may_change[])
{
    const Board board = beat_board(beat);
    for (int spot = 0; spot < model->end; spot++)
        if (may_change[spot]) {
            model->cell[spot].piece = PIECE_CANDY;
            model->cell[spot].hue = board_hue_at(&board, (Spot)spot);
        }
    witness_compare_beat(model, beat, "after a shuffle");
}

static void count_hues(const Model *model, int counts[HUE_COUNT])
{
    for (int spot = 0; spot < model->end; spot++)
        counts[model->cell[spot].hue]++;
}

/* A shuffle may make new candies, but only in the colours that the level deals. */
static void check_colours(const Model *model, const int before[HUE_COUNT])
{
    int after[HUE_COUNT] = {0};
    count_hues(model, after);
    bool is_recoloured = false;
    for (Hue hue = HUE_RED; hue <= HUE_WHITE; hue++) {
        require(model, after[hue] <= before[hue] || model_deals_hue(model, hue),
                "a shuffle deals %s", hue_names[hue]);
        is_recoloured |= after[hue] < before[hue];
    }
    sight(model, is_recoloured ? "shuffle recolours" : "shuffle permutes");
}

/* Colours the cells in turn, each at random among the colours that make no match. */
static bool try_colouring(Model *model, const bool may_change[], Rng *rng)
{
    Hue hues[HUE_COUNT];
    unsigned hue_count = 0;
    for (Hue hue = HUE_RED; hue <= HUE_WHITE; hue++)
        if (model_deals_hue(model, hue))
            hues[hue_count++] = hue;
    for (int spot = 0; spot < model->end; spot++)
        if (may_change[spot])
            model->cell[spot] = with_piece(model->cell[spot], (Cell){.piece = PIECE_CANDY});
    for (int spot = 0; spot < model->end; spot++) {
        const unsigned first = rng_below(rng, hue_count);
        for (unsigned i = 0; may_change[spot] && i < hue_count; i++) {
            model->cell[spot].hue = hues[(first + i) % hue_count];
            if (!model_matches_at(model, spot))
                break;
        }
    }
    return deals_no_match(model, may_change) && model_has_swap(model);
}

/* A shuffle may give up, but not where one blind try in four would do. */
static bool is_easy_to_shuffle(Model copy, const bool may_change[])
{
    enum { TRIES = 40 };
    Rng rng = rng_seeded(0);
    int successes = 0;
    for (int i = 0; i < TRIES; i++)
        successes += try_colouring(&copy, may_change, &rng);
    return successes >= TRIES / 4;
}

bool model_shuffle(Model *model)
{
    bool may_change[SPOT_COUNT] = {0};
    int before[HUE_COUNT] = {0};
    count_hues(model, before);
    for (int spot = 0; spot < model->end; spot++)
        may_change[spot] =
            is_plain(model->cell[spot]) || (is_empty(model->cell[spot]) && model->level->refill);
    const Beat *beat = witness_accept(model, BEAT_SHUFFLE);
    if (!beat) {
        require(model, !is_easy_to_shuffle(*model, may_change), "the shuffle gives up");
        return false;
    }
    model->counts.shuffles++;
    take_colours(model, beat, may_change);
    check_colours(model, before);
    require(model, deals_no_match(model, may_change), "the shuffle leaves a match");
    require(model, model_has_swap(model), "the shuffle leaves no move");
    return true;
}

void model_recolour(Model *model)
{
    bool may_change[SPOT_COUNT] = {0};
    for (int spot = 0; spot < model->end; spot++)
        may_change[spot] = model->cell[spot].piece == PIECE_CANDY;
    take_colours(model, witness_expect(model, BEAT_SHUFFLE), may_change);
    /* Wild rainbows side by side make a line with any candy. */
    const bool has_wilds = model->level->wild_rainbow && grid_count(model, PIECE_RAINBOW);
    require(model, has_wilds || !model_has_match(model), "the new colours make a match");
}
