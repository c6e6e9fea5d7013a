#include "expedition/signs.h"

/* Finding them */

static unsigned hue_share(const Level *level, Hue hue)
{
    return level_hue_weight(level, hue) * (unsigned)MILLION / level->plan.odds.total;
}

/* What is new in `after`, by its place in the lists of the finished `level`. */
static Planes new_things(const Level *before, const Level *after, const Level *level)
{
    Planes planes = 0;
    const Drops *drops = &level->sources.drops;
    for (int i = before->sources.drops.count; i < MIN(after->sources.drops.count, drops->count);
         i++) {
        const Cell cell = thing_cell(&level->elements, &drops->items[i].thing);
        planes |= planes_of_cell(&cell);
    }
    for (int i = before->obstacle_count; i < MIN(after->obstacle_count, level->obstacle_count); i++)
        planes |= planes_of_cell(&level->plan.obstacles[i]);
    return planes;
}

static Signs signs_between(const Level *before, const Level *after, const Level *level)
{
    const bool changes_waves = before->combo_multiplier != after->combo_multiplier ||
                               before->combo_step != after->combo_step;
    Signs signs = {
        .brought = new_things(before, after, level),
        .made =
            (after->fish > before->fish ? PLANE(PLANE_FISH) : 0) |
            (after->four_makes_dynamite > before->four_makes_dynamite ? PLANE(PLANE_DYNAMITE) : 0),
        .makes_wild = after->wild_rainbow > before->wild_rainbow,
        .widens_blasts = after->blast_radius > before->blast_radius,
        .scoring_wave = before->combo_base != after->combo_base ? 1 : 2 * changes_waves,
        .old_limit = after->move_limit > before->move_limit
                         ? MAX(level->move_limit - after->move_limit + before->move_limit, 1)
                         : 0,
    };
    for (int i = before->triggers.count; i < MIN(after->triggers.count, level->triggers.count); i++)
        signs.triggers |= 1u << i;
    for (Hue hue = HUE_RED; hue <= HUE_WHITE; hue++) {
        signs.scored_hues |= (unsigned)(after->hue_scores[hue] > before->hue_scores[hue]) << hue;
        signs.brought_hues |= (unsigned)(hue_share(after, hue) > hue_share(before, hue)) << hue;
    }
    return signs;
}

void signs_find(const Journey *journey, const Level *level, Signs signs[static STAGE_MAX])
{
    const int stage = journey->leg_count - 1;
    const Route route = journey->legs[stage].route;
    const Change *charms[STAGE_MAX];
    const int count = journey_charms(journey, stage, charms);
    Level steps[2];
    journey_level_with(journey, stage, route, charms, 0, &steps[0]);
    for (int i = 0; i < count; i++) {
        Level *before = &steps[i % 2], *after = &steps[!(i % 2)];
        const unsigned left_out = journey_level_with(journey, stage, route, charms, i + 1, after);
        signs[i] = signs_between(before, after, level);
        signs[i].is_left_out = left_out >> i & 1;
    }
}

/* Seeing them */

static bool has_any(const Board *board, Cells cells, Planes planes, unsigned hues)
{
    return cells_any(cells & (board_any_of(board, planes) | board_of_hues(board, hues)));
}

static bool shows_in_blast(const Signs *signs, const Board *before, const Beat *beat)
{
    const Planes bombs = PLANE(PLANE_WRAPPED) | PLANE(PLANE_DYNAMITE);
    return has_any(before, cells_of(beat->from),
                   (signs->brought & PLANES_ELEMENT) | (signs->widens_blasts ? bombs : 0), 0);
}

static bool shows_in_clearing(const Signs *signs, const Board *before, const Beat *beat,
                              const Game *after, int wave)
{
    const Planes acted_on = signs->brought & PLANES_ELEMENT & after->level->plan.breakable;
    return (signs->scoring_wave && wave >= signs->scoring_wave) ||
           has_any(before, beat->cells, acted_on, signs->scored_hues) ||
           has_any(&after->board, beat->made, signs->made, 0);
}

int signs_count(const Signs *signs, const Game *before, const Beat *beat, int wave)
{
    const Game after = beat_game(beat);
    const Board *board = &after.board;
    switch (beat->kind) {
    case BEAT_TRIGGER:
        return signs->triggers >> beat->count & 1 ? (int)cells_count(beat->cells) : 0;
    case BEAT_SWAP:
        return signs->old_limit && after.moves_used > signs->old_limit;
    case BEAT_WAVE:
        return signs->makes_wild && has_any(board, beat->cells, PLANE(PLANE_RAINBOW), 0);
    case BEAT_FIRE:
        return shows_in_blast(signs, &before->board, beat);
    case BEAT_CLEAR:
        return shows_in_clearing(signs, &before->board, beat, &after, wave);
    case BEAT_FALL:
        return has_any(board, beat->made, signs->brought & ~board->in_slot[SLOT_FLOOR],
                       signs->brought_hues);
    case BEAT_LAND:
        return has_any(board, beat->cells, signs->brought, 0);
    default:
        return 0;
    }
}
