/* What the engine may deal: at the start, in a shuffle, and with new candies. */
#include "support/model/parts.h"

bool model_deals_hue(const Model *model, Hue hue)
{
    return hue >= HUE_RED && (int)hue <= model->level->hue_count;
}

int model_drops(const Model *model, NamedObstacle type, int layers)
{
    static const char *const names[BRING_TYPE_COUNT] = {
        "new jelly", "new ice", "new chain", [BRING_DYNAMITE] = "new dynamite", "new fuse"};
    const bool has_layers = type != BRING_JELLY && type != BRING_DYNAMITE;
    int count = 0;
    for (int i = 0; !model->is_rushing && i < model->level->obstacle_count; i++) {
        const Obstacle *obstacle = &model->level->obstacles[i];
        if (named_obstacle(obstacle) == type && obstacle->drop_weight &&
            (!has_layers || obstacle->layers == layers)) {
            sight(model, names[type]);
            count++;
        }
    }
    return count;
}

static Named with_obstacle(Named cell, const Obstacle *obstacle)
{
    const uint8_t layers = (uint8_t)obstacle->layers;
    switch (named_obstacle(obstacle)) {
    case BRING_JELLY:
        cell.jelly = layers;
        return cell;
    case BRING_ICE:
        cell.ice = layers;
        return cell;
    case BRING_CHAIN:
        cell.chain = layers;
        return cell;
    case BRING_FUSE:
        cell.fuse = layers;
        return cell;
    case BRING_FROSTING:
        cell.frosting = layers;
        return with_piece(cell, (Named){.piece = PIECE_EMPTY});
    case BRING_CHOCOLATE:
        return with_piece(cell, (Named){.piece = PIECE_CHOCOLATE});
    default:
        return with_piece(cell, (Named){.piece = PIECE_DYNAMITE});
    }
}

/* Finds which of the obstacles still to be scattered made `dealt` of `written`. */
static bool account_for(const Level *level, int scattered[], Named written, Named dealt)
{
    for (int i = 0; i < level->obstacle_count; i++)
        if (scattered[i] < level->obstacles[i].count &&
            named_equal(with_obstacle(written, &level->obstacles[i]), dealt)) {
            scattered[i]++;
            return true;
        }
    return false;
}

/* Whether every match is one that stands without the candies that were `dealt` a colour. */
static bool deals_no_match(const Model *model, const bool dealt[])
{
    for (int spot = 0; spot < model->end; spot++)
        if (dealt[spot] && model_matches_at(model, spot))
            return false;
    return true;
}

/* The level's cells, less ropes that lead nowhere, and with exits if its cakes need them. */
static void lay_out(Model *model)
{
    for (int spot = 0; spot < model->end; spot++)
        model->cell[spot] = named_at(&model->level->pattern, (Spot)spot);
    for (int spot = 0; spot < model->end; spot++) {
        model->cell[spot].rope_right &= grid_cell(model, grid_step(spot, 0, 1)).piece != PIECE_HOLE;
        model->cell[spot].rope_down &= grid_cell(model, grid_step(spot, 1, 0)).piece != PIECE_HOLE;
    }
    if (grid_count(model, PIECE_CAKE) || tally_needed(model, WANT_CAKE))
        model_imply_exits(model);
}

void model_take_deal(Model *model, const Board *board)
{
    lay_out(model);
    const Level *level = model->level;
    int scattered[OBSTACLE_MAX] = {0};
    bool is_random[SPOT_COUNT] = {0};
    for (int spot = 0; spot < model->end; spot++) {
        Named written = model->cell[spot];
        const Named dealt = named_at(board, (Spot)spot);
        is_random[spot] = written.piece == PIECE_CANDY && !written.hue;
        if (is_random[spot])
            written.hue = model_deals_hue(model, dealt.hue) ? dealt.hue : HUE_RED;
        model->cell[spot] = dealt;
        require(model,
                named_equal(written, dealt) || (is_random[spot] && is_plain(written) &&
                                                account_for(level, scattered, written, dealt)),
                "%s is not as the level has it", spot_name((Spot)spot).text);
    }
    for (int i = 0; i < level->obstacle_count; i++)
        require(model, scattered[i] == level->obstacles[i].count, "the deal lacks some %s",
                level->obstacles[i].name);
    require(model, deals_no_match(model, is_random), "the deal has a match");
}

/* Takes the engine's colours for the cells that may change. */
static void take_colours(Model *model, const Beat *beat, const bool may_change[])
{
    for (int spot = 0; spot < model->end; spot++)
        if (may_change[spot]) {
            model->cell[spot].piece = PIECE_CANDY;
            model->cell[spot].hue = board_hue_at(&beat->game.board, (Spot)spot);
        }
    witness_compare(model, &beat->game, "after a shuffle");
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
    const unsigned hue_count = (unsigned)model->level->hue_count;
    for (int spot = 0; spot < model->end; spot++)
        if (may_change[spot])
            model->cell[spot] = with_piece(model->cell[spot], (Named){.piece = PIECE_CANDY});
    for (int spot = 0; spot < model->end; spot++) {
        const unsigned first = rng_below(rng, hue_count);
        for (unsigned i = 0; may_change[spot] && i < hue_count; i++) {
            model->cell[spot].hue = (Hue)(HUE_RED + (first + i) % hue_count);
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
    require(model, !model_has_match(model), "the new colours make a match");
}
