/* How bloom is shown and played. The scene's cursor is a free flower, or -1 if there is none. */
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/text.h"
#include "modes/bloom/bouquets.h"
#include "modes/bloom/flowers.h"
#include "modes/bloom/packing.h"
#include "view/bloom/bouquet.h"
#include "view/bloom/motion.h"
#include "view/bloom/pots.h"
#include "view/bloom/still.h"
#include "view/effects.h"
#include "view/glossary.h"
#include "view/nearest.h"
#include "view/widgets.h"

enum { LAYING_TIME = 600, PRIZE_TIME = 1300 };

static Garden garden_of(const Scene *scene)
{
    return garden_in_view(garden_place(scene->game.level, scene->tiles, scene->field), scene->view);
}

/* The cursor */

/* In quarters of a flower, both ways. */
static Point place_of(const Scene *scene, int flower)
{
    const Flower place = scene->game.level->pile.flowers[flower];
    return (Point){place.x, place.y * FLOWER_WIDTH / FLOWER_HEIGHT};
}

/* Goes to the nearest free flower: at first, to the top of the pile. */
static void keep_cursor(Scene *scene)
{
    const int top = scene->game.level->pile.flower_count - 1;
    const Point from = place_of(scene, scene->cursor < 0 ? top : scene->cursor);
    int least = INT_MAX;
    scene->cursor = -1;
    FOR_EACH_FLOWER (flower, &scene->game.bloom.free) {
        const Point to = place_of(scene, flower);
        const int distance = (to.x - from.x) * (to.x - from.x) + (to.y - from.y) * (to.y - from.y);
        if (distance <= least) {
            least = distance;
            scene->cursor = flower;
        }
    }
}

static void step_cursor(Scene *scene, Direction direction)
{
    NearestSearch search = {place_of(scene, scene->cursor), direction, .best = scene->cursor};
    FOR_EACH_FLOWER (flower, &scene->game.bloom.free)
        nearest_offer(&search, flower, place_of(scene, flower));
    scene->cursor = search.best;
}

/* With room beneath it for the pot row, which lies over the foot of the view. */
static Rect around_cursor(const Scene *scene)
{
    const Garden garden = garden_of(scene);
    const Rect tile = tile_rect(scene->tiles, garden_flower(&garden, scene->cursor));
    return (Rect){tile.x - 2 * tile.width, tile.y - tile.height, 5 * tile.width,
                  3 * tile.height + garden.pot_row.height};
}

static bool input(Scene *scene, Input input, Moment moment, Move *move)
{
    (void)moment;
    if (scene->cursor < 0)
        return false;
    if (input.kind == INPUT_CURSOR || input.kind == INPUT_SWAP)
        step_cursor(scene, input.direction);
    int flower = input.kind == INPUT_SELECT ? scene->cursor : -1;
    if (input.kind == INPUT_PRESS) {
        const Garden garden = garden_of(scene);
        if (rect_has(garden.bed, input.point))
            flower = garden_flower_at(&garden, &scene->game.bloom, input.point);
    }
    if (flower < 0)
        return false;
    scene->cursor = flower;
    *move = (Move){.kind = MOVE_PICK, .flower = (uint16_t)flower};
    return true;
}

/* Drawing */

static int begin(Scene *scene)
{
    keep_cursor(scene);
    if (scene->event == EVENT_OPENING)
        return skin_duration(scene->skin, LAYING_TIME);
    const bool wins = scene->event == EVENT_MOVE && scene->game.status == STATUS_WON;
    return motion_length(scene) + (wins ? skin_duration(scene->skin, PRIZE_TIME) : 0);
}

static void draw_mark(Brush brush, const Garden *garden, const Game *game, int flower,
                      Highlight highlight)
{
    if (flower >= 0 && flowers_has(&game->bloom.free, flower))
        blossom_draw_marked(brush, garden_flower(garden, flower), game->bloom.hue[flower],
                            highlight);
}

/* A hint that is on the cursor shows in its place. */
static void draw_marks(Brush brush, const Garden *garden, const Scene *scene, const Game *game,
                       Moment moment)
{
    if (!scene->hides_cursor && scene->game.status == STATUS_PLAYING)
        draw_mark(brush, garden, game, scene->cursor, HIGHLIGHT_CURSOR);
    if (scene_hint_is_lit(scene, moment) && scene->hint.kind == MOVE_PICK)
        draw_mark(brush, garden, game, scene->hint.flower, HIGHLIGHT_HINT);
}

static void draw(const Scene *scene, Canvas *canvas, Moment moment)
{
    const Brush brush = scene_brush(scene, canvas);
    const Garden garden = garden_of(scene);
    const Game *game = &scene->game;
    const Motion motion = motion_at(scene, moment);
    const int beats = motion_length(scene);
    const double progress =
        effect_progress(scene_elapsed(scene, moment), beats, scene->length - beats);

    if (!scene->hides_cursor && scene->cursor >= 0)
        brush_focus(brush, garden_flower(&garden, scene->cursor));
    still_draw_bed(brush, &garden);
    if (motion.beat) {
        motion_draw_pile(brush, &garden, &motion);
        draw_marks(brush, &garden, scene, &motion.after, moment);
        motion_draw_pots(brush, &garden, &motion);
        return;
    }
    if (game->status == STATUS_WON) {
        if (progress < 1 || scene->hides_cursor) /* in play it then moves into the result */
            motion_draw_prize(brush, &garden, game->level, progress);
        else
            still_draw_meadow(brush, &garden);
        return;
    }
    pots_draw(brush, &garden, game);
    if (scene->event == EVENT_OPENING && effect_is_on(progress)) {
        motion_draw_laying(brush, &garden, game, progress);
    } else {
        still_draw_pile(brush, &garden, game);
        draw_marks(brush, &garden, scene, game, moment);
    }
}

static const Beat *beat_shown(const Scene *scene, Moment moment)
{
    return motion_at(scene, moment).beat;
}

/* With no room for the bouquet, a bar stands in for it. */
static int draw_panel(const Scene *scene, Canvas *canvas, Rect rect, Moment moment)
{
    const Skin *skin = scene->skin;
    const Level *level = scene->game.level;
    const Bouquet bouquet = bouquet_of_level(level);
    const Game shown = scene_game_after(scene, beat_shown(scene, moment));
    const int packed = packing_packed_count(&shown), all = level->pile.flower_count;
    char count[32];
    snprintf(count, sizeof count, "%d/%d", packed, all);
    Rect row = {rect.x, rect.y, rect.width, 1};
    canvas_label(canvas, row, ALIGN_LEFT, skin_style(skin, STYLE_DIM), "PACKED");
    canvas_label(canvas, row, ALIGN_RIGHT, skin_style(skin, STYLE_STRONG), count);
    if (rect.height < 2)
        return 1;

    row.y++;
    if (bouquet_size(&bouquet).height >= rect.height) {
        widget_bar(canvas, skin, row, STYLE_GOOD, packed, all);
        return 2;
    }
    row.height = MIN(bouquet_size(&bouquet).height + 1, rect.height - 1);
    bouquet_draw(canvas, skin, row, &bouquet, packed, all);
    return 1 + row.height;
}

/* Words */

static const char *fate_of(const Game *game, Hue hue, bool is_terse)
{
    const BloomState *bloom = &game->bloom;
    if (packing_fullest_pot(bloom, hue) >= 0)
        return is_terse ? "to its pot" : "goes to its pot";
    if (!bloom->pot_count && packing_tray_counts(bloom).of[hue] == BUNCH - 1)
        return "makes three";
    if (bloom->tray_count + 1 >= game->level->pile.tray_size)
        return is_terse ? "fills tray!" : "would fill the tray!";
    return is_terse ? "waits" : bloom->pot_count ? "waits for its pot" : "waits in the tray";
}

static void name_covered(Description *description, const Game *game, int flower, const char *joint)
{
    const FlowerSet next = still_next_free(game);
    const Flower *flowers = game->level->pile.flowers;
    FOR_EACH_FLOWER (other, &next) {
        if (abs(flowers[other].x - flowers[flower].x) >= FLOWER_WIDTH ||
            abs(flowers[other].y - flowers[flower].y) >= FLOWER_HEIGHT)
            continue;
        text_append(description->text, sizeof description->text, "%s%s", joint,
                    blossom_names[game->bloom.hue[other]]);
        joint = ", ";
    }
}

static Description describe_flower(const Game *game, int flower, bool is_terse)
{
    const Hue hue = game->bloom.hue[flower];
    Description description = {0};
    if (!is_terse)
        text_append(description.text, sizeof description.text, "#%d ", flower + 1);
    text_append(description.text, sizeof description.text, "%s, %s", blossom_names[hue],
                fate_of(game, hue, is_terse));
    name_covered(&description, game, flower, is_terse ? "; on " : "; lies on ");
    return description;
}

static Description describe(const Scene *scene, Moment moment)
{
    (void)moment;
    if (scene->cursor < 0 || !scene->game.move_count)
        return (Description){0};
    const Description full = describe_flower(&scene->game, scene->cursor, false);
    return canvas_text_width(full.text) <= scene->status_room
               ? full
               : describe_flower(&scene->game, scene->cursor, true);
}

static void draw_free_sample(Brush brush, Point at)
{
    blossom_draw(brush, (Pixel){at.x, 2 * at.y}, HUE_RED, BLOSSOM_FREE);
}

static void draw_covered_sample(Brush brush, Point at)
{
    blossom_draw(brush, (Pixel){at.x, 2 * at.y}, HUE_RED, BLOSSOM_COVERED);
}

static void glossary(const Skin *skin, const Game *game, Glossary *glossary)
{
    (void)skin;
    static const GlossaryEntry flowers[] = {
        {.name = "free flower", .help = "Nothing lies on it: pick it.", .draw = draw_free_sample},
        {.name = "covered flower",
         .help = "Pick what lies on it first. One that is hidden peeps out below.",
         .draw = draw_covered_sample},
    };
    static const char *const boosters[BOOSTER_COUNT] = {
        [BOOSTER_PACK] = "Fills the fullest pot from anywhere in the pile.",
        [BOOSTER_SWEEP] = "Empties the tray, taking what its threes lack from the pile.",
        [BOOSTER_SHUFFLE] = "Mixes the pile's colours so that it can be won.",
        [BOOSTER_POT] = "Opens one more pot.",
    };
    const Cell none = {.piece = PIECE_HOLE};
    for (size_t i = 0; i < COUNT_OF(flowers); i++)
        glossary->entries[glossary->count++] = flowers[i];
    if (game->bloom.pot_count)
        glossary_add(glossary, none, "pot",
                     "Takes three of its colour. The next takes from the tray.");
    glossary_add(
        glossary, none, "tray",
        game->bloom.pot_count
            ? "Holds flowers, even three alike, until their pot comes. When it is full you lose."
            : "Three of a colour vanish. When it is full you lose.");
    for (int booster = 0; booster < BOOSTER_COUNT; booster++)
        if (boosters[booster] && game->boosters.count[booster])
            glossary_add(glossary, none, booster_names[booster], boosters[booster]);
}

const ModeView *bloom_view(void)
{
    static const ModeView mode_view = {
        .verb = "pick",
        .rule = "Pick every flower, three of a colour at a time, without filling the tray. Keep "
                "two of its places free for three stars.",
        .smallest = TILES_SMALL,
        .is_live = true,
        .panel_rows = 1 + BOUQUET_SIDE_MAX / 2,
        MODE_VIEW_PARTS(garden_size, begin, input, draw, beat_shown, describe, glossary,
                        still_draw_thumbnail),
        .around_cursor = around_cursor,
        .draw_panel = draw_panel,
    };
    return &mode_view;
}
