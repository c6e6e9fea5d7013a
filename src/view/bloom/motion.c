#include "view/bloom/motion.h"

#include "modes/bloom/bouquets.h"
#include "modes/bloom/flowers.h"
#include "modes/bloom/packing.h"
#include "view/bloom/bouquet.h"
#include "view/bloom/pots.h"
#include "view/bloom/still.h"
#include "view/effects.h"

static int beat_length(const Skin *skin, const Beat *beat)
{
    static const int lengths[] = {
        [BEAT_PLANT] = 260, [BEAT_HOLD] = 260,   [BEAT_POUR] = 170,   [BEAT_PACK] = 480,
        [BEAT_OPEN] = 220,  [BEAT_GATHER] = 200, [BEAT_VANISH] = 340, [BEAT_MIX] = 450,
    };
    return skin_duration(skin, lengths[beat->kind]);
}

int motion_length(const Scene *scene)
{
    int length = 0;
    for (size_t i = 0; i < scene->trace.count; i++)
        length += beat_length(scene->skin, &scene->trace.items[i]);
    return length;
}

Motion motion_at(const Scene *scene, Moment moment)
{
    int time = scene_elapsed(scene, moment);
    for (size_t i = 0; i < scene->trace.count; i++) {
        const Beat *beat = &scene->trace.items[i];
        const int length = beat_length(scene->skin, beat);
        if (time < length)
            return (Motion){beat, i ? beat_game(beat - 1) : scene->before, beat_game(beat),
                            effect_progress(time, 0, length)};
        time -= length;
    }
    return (Motion){0};
}

/* The pile */

/* A flash sweeps across, and leaves the new colours behind it. */
static void draw_mixing(Brush brush, const Garden *garden, const Motion *motion)
{
    const int side = tile_size(brush.tiles).width;
    const int front = garden->bed.x - side + (int)(motion->progress * (garden->bed.width + side));
    Game game = motion->after;
    FOR_EACH_FLOWER (flower, &game.bloom.left)
        if (garden_flower(garden, flower).x > front)
            game.bloom.hue[flower] = motion->before.bloom.hue[flower];
    still_draw_pile(brush, garden, &game);
    FOR_EACH_FLOWER (flower, &game.bloom.free) {
        const Pixel at = garden_flower(garden, flower);
        if (at.x <= front && at.x > front - 2 * side)
            blossom_draw(brush, at, game.bloom.hue[flower], BLOSSOM_FLASH);
    }
}

void motion_draw_pile(Brush brush, const Garden *garden, const Motion *motion)
{
    if (motion->beat->kind == BEAT_MIX)
        draw_mixing(brush, garden, motion);
    else
        still_draw_pile(brush, garden, &motion->after);
}

/* How far the `nth` of `count` flowers has come in its fall: below 0 before it, and 1 after. */
static double fall_of(int nth, int count, double progress)
{
    return MIN((progress - 0.75 * nth / count) / 0.25, 1);
}

/* Only the flowers that show at the end are drawn, so that watching gives nothing away. */
void motion_draw_laying(Brush brush, const Garden *garden, const Game *game, double progress)
{
    const FlowerSet showing = pile_showing(game->level, &game->bloom.left);
    const int count = flowers_count(&showing);
    Game laid = *game;
    laid.bloom.left = (FlowerSet){0};
    int nth = 0;
    for (; nth < count && fall_of(nth, count, progress) >= 1; nth++)
        flowers_add(&laid.bloom.left, flowers_nth(&showing, nth));
    laid.bloom.free = flowers_in_both(laid.bloom.free, laid.bloom.left);
    still_draw_pile(brush, garden, &laid);

    for (double fall; nth < count && (fall = fall_of(nth, count, progress)) >= 0; nth++) {
        const int flower = flowers_nth(&showing, nth);
        Pixel at = garden_flower(garden, flower);
        at.y -= (int)(2 * tile_size(brush.tiles).width * (1 - fall * fall));
        blossom_draw(brush, at, game->bloom.hue[flower],
                     flowers_has(&game->bloom.free, flower) ? BLOSSOM_FREE : BLOSSOM_COVERED);
    }
}

/* The pot row */

/* In an arc, as if tossed. */
static void draw_flight(Brush brush, Pixel from, Pixel to, Hue hue, double progress)
{
    Pixel at = pixel_between(from, to, effect_ease(progress));
    at.y -= (int)(tile_size(brush.tiles).width * effect_arc(progress));
    blossom_draw(brush, at, hue, BLOSSOM_FREE);
}

static void draw_arrival(Brush brush, const Garden *garden, const PotRow *plan,
                         const Motion *motion)
{
    const Beat *beat = motion->beat;
    const BloomState *before = &motion->before.bloom;
    const bool from_tray = beat->kind == BEAT_POUR, to_pot = from_tray || beat->kind == BEAT_PLANT;
    Game waiting = beat->kind == BEAT_HOLD ? motion->after : motion->before;
    if (from_tray || beat->kind == BEAT_HOLD)
        waiting.bloom.tray[from_tray ? beat->from : beat->to] = HUE_NONE;
    pots_draw(brush, garden, &waiting);
    draw_flight(brush,
                from_tray ? garden_in_tray(plan, beat->from) : garden_flower(garden, beat->count),
                to_pot ? garden_in_pot(plan, beat->to, before->pots[beat->to].filled)
                       : garden_in_tray(plan, beat->to),
                from_tray ? before->tray[beat->from] : before->hue[beat->count], motion->progress);
}

static void draw_petals(Brush brush, Pixel flower, Hue hue, double progress)
{
    effect_burst(brush, blossom_heart(brush.tiles, flower), skin_hue(brush.skin, hue, SHADE_BASE),
                 (unsigned)flower.x, progress);
}

/* A full pot flashes and sinks from sight; a new one rises. */
static void draw_pot_change(Brush brush, const Garden *garden, const PotRow *plan,
                            const Motion *motion)
{
    const Beat *beat = motion->beat;
    const bool packs = beat->kind == BEAT_PACK;
    const int place = packs ? beat->from : beat->to;
    const Pot old = motion->before.bloom.pots[place];
    const double turn = packs ? 0.65 : 0, progress = motion->progress;
    const double sunk =
        progress < turn ? MAX(2 * progress / turn - 1, 0) : (1 - progress) / (1 - turn);

    Game others = motion->after;
    others.bloom.pots[place].hue = HUE_NONE;
    pots_draw(brush, garden, &others);
    pots_draw_one(brush, plan, place, progress < turn ? old : motion->after.bloom.pots[place],
                  (int)(sunk * garden->pot_row.height),
                  progress < 0.2 ? BLOSSOM_FLASH : BLOSSOM_FREE);
    for (int slot = 0; slot < BUNCH && packs; slot++)
        draw_petals(brush, garden_in_pot(plan, place, slot), old.hue, progress);
    effect_score(brush, blossom_heart(brush.tiles, garden_in_pot(plan, place, 1)),
                 packs ? BUNCH_SCORE : 0, progress);
}

static void draw_vanishing(Brush brush, const Garden *garden, const PotRow *plan,
                           const Motion *motion)
{
    const int first = motion->beat->from, count = motion->beat->count;
    const Hue hue = motion->before.bloom.tray[first];
    Game rest = motion->before;
    memset(rest.bloom.tray + first, HUE_NONE, (size_t)count);
    pots_draw(brush, garden, &rest);
    for (int place = first; place < first + count; place++) {
        if (motion->progress < 0.4)
            blossom_draw(brush, garden_in_tray(plan, place), hue, BLOSSOM_FLASH);
        draw_petals(brush, garden_in_tray(plan, place), hue, motion->progress);
    }
    effect_score(brush, blossom_heart(brush.tiles, garden_in_tray(plan, first + count / 2)),
                 BUNCH_SCORE, motion->progress);
}

void motion_draw_pots(Brush brush, const Garden *garden, const Motion *motion)
{
    const BeatKind kind = motion->beat->kind;
    const PotRow plan = garden_pot_row(garden, motion->after.bloom.pot_count);
    if (kind == BEAT_MIX)
        pots_draw(brush, garden, &motion->after);
    else if (kind == BEAT_PACK || kind == BEAT_OPEN)
        draw_pot_change(brush, garden, &plan, motion);
    else if (kind == BEAT_VANISH)
        draw_vanishing(brush, garden, &plan, motion);
    else
        draw_arrival(brush, garden, &plan, motion);
}

void motion_draw_prize(Brush brush, const Garden *garden, const Level *level, double progress)
{
    enum { STEPS = 100, BURSTS = 14 };
    const Bouquet bouquet = bouquet_of_level(level);
    const Garden whole = garden_without_pots(garden);
    still_draw_bed(brush, &whole);
    const Rect bed = whole.bed;
    if (size_fits(bouquet_size(&bouquet), (Size){bed.width, bed.height}))
        bouquet_draw(brush.canvas, brush.skin, bed, &bouquet,
                     (int)((double)STEPS * MIN(2 * progress, 1)), STEPS);
    Rng rng = {0};
    for (unsigned i = 0; i < BURSTS; i++) {
        const int x = bed.x + (int)rng_below(&rng, (unsigned)bed.width);
        const int y = 2 * bed.y + (int)rng_below(&rng, (unsigned)bed.height);
        draw_petals(brush, (Pixel){x, y}, HUE_RED + i % HUE_WHITE,
                    (progress - 0.6 * i / (double)BURSTS) / 0.4);
    }
}
