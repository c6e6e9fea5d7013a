#include "ui/opening.h"

#include "ui/page.h"
#include "ui/phrases.h"
#include "ui/world_art.h"
#include "view/describe.h"
#include "view/glossary.h"
#include "view/panel.h"
#include "view/tile.h"
#include "view/widgets.h"

enum { CARD_WIDTH = 44, GLANCE = 1500, EACH_CHARACTER = 35, LONGEST = 6000 };

Opening opening_begin(App *app, const Game *game, const Pack *pack)
{
    const Level *level = game->level;
    if (app->skin.speed == SPEED_OFF || !(level_has_goal(level) || *level->intro))
        return (Opening){0};
    const InstalledPacks *earlier =
        pack && campaign_includes(pack) ? app_built_in_packs(app) : NULL;
    Opening opening = {novelties_of(game, &app->skin, pack, earlier), .began = app->now};
    int characters =
        canvas_text_width(level->intro) + canvas_text_width(describe_trick(&app->skin, level).text);
    for (int i = 0; i < opening.novelties.count; i++)
        characters += canvas_text_width(opening.novelties.entries[i].help);
    const int reading = MIN(GLANCE + EACH_CHARACTER * characters, LONGEST);
    opening.length = skin_duration(&app->skin, reading);
    return opening;
}

int64_t opening_next_frame(const Opening *opening, const App *app)
{
    const int64_t next = app->now + skin_frame_interval(&app->skin);
    return opening_is_on(opening, app) ? MIN(next, opening->began + opening->length) : FRAME_NEVER;
}

/* Drawing. Each part takes its rows off `rect`. */

static void draw_goals(App *app, const Level *level, Rect *rect)
{
    const Brush brush = {.canvas = &app->canvas,
                         .skin = &app->skin,
                         .tiles = TILES_TINY,
                         .elements = &level->elements};
    if (level->mode->has_rival) {
        const bool has_goals = level->goal_count || level->target_score;
        page_text(app, rect_cut_top(rect, 1), has_goals ? ALIGN_LEFT : ALIGN_CENTRE,
                  has_goals ? STYLE_TEXT : STYLE_STRONG,
                  has_goals ? "Be the first to:" : "The higher score wins");
    }
    if (level->pile.flower_count)
        page_text(app, rect_cut_top(rect, 1), ALIGN_CENTRE, STYLE_STRONG, "Pick every flower");
    if (level->target_score) {
        Rect row = rect_cut_top(rect, 1);
        page_text(app, rect_cut_left(&row, ICON_ROOM), ALIGN_LEFT, STYLE_STAR, " ✦");
        page_text(app, row, ALIGN_LEFT, STYLE_STRONG, "score %s points",
                  widget_numeral(level->target_score).text);
    }
    for (int i = 0; i < level->goal_count && rect->height; i++) {
        Rect row = rect_cut_top(rect, 1);
        tile_draw_sample(brush, (Point){row.x, row.y}, glossary_goal_sample(level, i));
        rect_cut_left(&row, ICON_ROOM);
        page_text(app, row, ALIGN_LEFT, STYLE_STRONG, "%s", phrase_goal(level, i, &app->skin).text);
    }
}

/* It is left out if it does not fit whole. */
static void draw_novelty(App *app, const Level *level, const GlossaryEntry *entry, Rect *rect)
{
    const TileSize tiles = MIN(skin_largest_tiles(&app->skin), TILES_MEDIUM);
    const Size tile = tile_size(tiles);
    const int rows =
        MAX(1 + page_measure(app, rect->width - tile.width - 1, entry->help), tile.height);
    if (rows >= rect->height)
        return;
    rect_cut_top(rect, 1);
    Rect words = rect_cut_top(rect, rows);
    tile_draw_sample((Brush){.canvas = &app->canvas,
                             .skin = &app->skin,
                             .tiles = tiles,
                             .elements = &level->elements},
                     (Point){words.x, words.y}, entry->sample);
    rect_cut_left(&words, tile.width + 1);
    page_text(app, rect_cut_top(&words, 1), ALIGN_LEFT, STYLE_GOOD, "New: %s", entry->name);
    page_paragraph(app, &words, ALIGN_LEFT, STYLE_TEXT, entry->help);
}

static void draw_trick(App *app, const Level *level, Rect *rect)
{
    const Description trick = describe_trick(&app->skin, level);
    if (!*trick.text)
        return;
    rect_cut_top(rect, 1);
    page_text(app, rect_cut_top(rect, 1), ALIGN_LEFT, STYLE_BAD, "Beware the trick");
    page_paragraph(app, rect, ALIGN_LEFT, STYLE_TEXT, trick.text);
}

static void draw_contents(const Opening *opening, App *app, const Level *level, const World *world,
                          Rect *rect)
{
    page_text(app, rect_cut_top(rect, 1), ALIGN_CENTRE, STYLE_TITLE, "%s",
              phrase_level_name(level).text);
    page_text(app, rect_cut_top(rect, 1), ALIGN_CENTRE, STYLE_DIM, "%s", phrase_limits(level).text);
    rect_cut_top(rect, level_has_goal(level));
    draw_goals(app, level, rect);
    if (*level->intro) {
        rect_cut_top(rect, 1);
        world_art_speech(app, rect, world, level->intro);
    }
    draw_trick(app, level, rect);
    for (int i = 0; i < opening->novelties.count; i++)
        draw_novelty(app, level, &opening->novelties.entries[i], rect);
}

void opening_draw(const Opening *opening, App *app, const Level *level, const World *world,
                  Rect field)
{
    if (!opening_is_on(opening, app))
        return;
    Canvas *canvas = &app->canvas;
    const Rect clip = canvas->clip;
    Rect card = {.width = MIN(CARD_WIDTH, canvas->width), .height = canvas->height - 1};
    Rect spare = rect_inset(card, 2, 1);
    canvas->clip = (Rect){0}; /* a dry run, to measure it */
    draw_contents(opening, app, level, world, &spare);
    canvas->clip = clip;

    card = rect_centred(field, (Size){card.width, card.height - spare.height});
    card.x = CLAMP(card.x, 0, canvas->width - card.width);
    card.y = CLAMP(card.y, 0, canvas->height - 1 - card.height);
    Rect inside = page_box(app, card);
    const int left = (int)(opening->began + opening->length - app->now);
    canvas_fill(
        canvas,
        (Rect){inside.x, card.y + card.height - 1, inside.width * left / opening->length, 1}, L'━',
        app_style(app, STYLE_STAR));
    draw_contents(opening, app, level, world, &inside);
}
