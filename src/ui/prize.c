#include "ui/prize.h"

#include "ui/page.h"
#include "ui/world_art.h"
#include "view/bloom/bouquet.h"
#include "view/effects.h"

enum { BOOSTER_TIME = 1400, FILL_TIME = 1100, ICON_SIDE = 8 };

/* A day's deal is not, and its stars are no part of its pack's. */
static bool is_level_of(const Pack *pack, const Level *level)
{
    return pack && pack_find(pack, level->id) < pack->count;
}

Prize prize_of(const App *app, const Session *session, const Pack *pack)
{
    const Gains *gains = &session_outcome(session)->gains;
    const Game *game = session_game(session);
    Prize prize = {.world = pack_world(pack)};
    for (Booster booster = 0; booster <= BOOSTER_POT; booster++)
        if (gains->earned.count[booster]) {
            prize.has_booster = true;
            prize.booster = booster;
        }
    if (game->status == STATUS_WON && game->level->pile.bouquet.rows) {
        prize.bouquet = &game->level->pile.bouquet;
    } else if (gains->new_stars && is_level_of(pack, game->level) &&
               world_art_size(app, &prize.world.picture).width) {
        const Standing standing = campaign_standing(app->progress, pack);
        prize.stars = standing.stars;
        prize.stars_before = MAX(standing.stars - gains->new_stars, 0);
        prize.most_stars = STARS_MAX * (int)standing.winnable;
    }
    return prize;
}

static bool has_keepsake(const Prize *prize)
{
    return prize->bouquet || prize->most_stars;
}

static int booster_length(const Prize *prize, const App *app)
{
    return prize->has_booster ? skin_duration(&app->skin, BOOSTER_TIME) : 0;
}

int prize_length(const Prize *prize, const App *app)
{
    if (!has_keepsake(prize))
        return prize->has_booster ? booster_length(prize, app) : -1;
    return booster_length(prize, app) + skin_duration(&app->skin, FILL_TIME);
}

/* Boosters */

/* In the letters of view/pixel_art.h: the number of a Hue, c for metal and h for wood. */
static const char *const icons[BOOSTER_COUNT] = {
    [BOOSTER_HAMMER] = "cc.cccc. cccccccc cc.cc..c ...hh... ...hh... ...hh... ...11... ...11...",
    [BOOSTER_SWITCH] = "........ ..1..3.. .11..33. 11113333 11113333 .11..33. ..1..3.. ........",
    [BOOSTER_SHUFFLE] = ".....444 22....44 ..2..4.4 ...24... ...42... ..4..2.2 44....22 .....222",
    [BOOSTER_MOVES] = "...22... ...22... ...22... 22222222 22222222 ...22... ...22... ...22...",
    [BOOSTER_PACK] = ".44..44. ..4444.. 11144111 11144111 .114411. .114411. .114411. .114411.",
    [BOOSTER_SWEEP] = "......hh .....hh. ....hh.. ..11h... .44411.. 444441.. 4.444... .4.4....",
    [BOOSTER_POT] = "..2..2.. ...22... 66666666 66666666 .hhhhhh. .hhhhhh. .hhhhhh. ..hhhh..",
};

static Color icon_color(const Skin *skin, char letter)
{
    if (letter == 'c' || letter == 'h')
        return skin_color(skin, letter == 'c' ? TINT_DIM : TINT_CHOCOLATE);
    return skin_hue(skin, (Hue)(letter - '0'), SHADE_BASE);
}

/* It rises into view. Without pixels, each of its own takes two characters. */
static void draw_icon(Brush brush, Rect rect, Booster booster, double progress)
{
    const Rect place = rect_centred(rect, (Size){2 * ICON_SIDE, ICON_SIDE});
    Canvas window = canvas_clipped(brush.canvas, place);
    const int sunk = (int)((double)ICON_SIDE * (1 - effect_ease(CLAMP(4 * progress, 0, 1))));
    for (int y = 0; y < ICON_SIDE; y++)
        for (int x = 0; x < ICON_SIDE; x++) {
            const char letter = icons[booster][y * (ICON_SIDE + 1) + x];
            if (letter == '.')
                continue;
            const Color color = icon_color(brush.skin, letter);
            canvas_fill(&window, (Rect){place.x + 2 * x, place.y + y + sunk, 2, 1},
                        skin_has_pixels(brush.skin) ? L' ' : L'#',
                        (Style){color, skin_has_pixels(brush.skin) ? color : COLOR_BENEATH, 0});
        }
}

static void draw_sparkles(Brush brush, Rect rect, double progress)
{
    for (int i = 0; i < 4; i++) {
        const Pixel at = {rect.x + rect.width * (1 + 3 * (i % 2)) / 5,
                          2 * rect.y + rect.height * (1 + i / 2) * 2 / 3};
        effect_burst(brush, at, skin_color(brush.skin, TINT_STAR), (unsigned)i,
                     2 * progress - 0.3 * i);
    }
}

void prize_draw(const Prize *prize, App *app, Rect rect, int64_t age)
{
    enum { STEPS = 1000 };
    if (prize->bouquet &&
        rect.height < 2 * bouquet_size(prize->bouquet).height) /* it cannot grow */
        rect = rect_centred(rect, (Size){rect.width, MIN(rect.height, PRIZE_ROWS)});
    const Rect caption = rect_cut_bottom(&rect, 1);
    Canvas inside = canvas_clipped(&app->canvas, rect);
    const Brush brush = {.canvas = &inside, .skin = &app->skin, .tiles = TILES_MEDIUM};
    const int time = (int)MIN(age, prize_length(prize, app)), first = booster_length(prize, app);
    const bool shows_booster = prize->has_booster && (time < first || !has_keepsake(prize));
    const double progress =
        shows_booster ? effect_progress(time, 0, first)
                      : effect_progress(time, first, skin_duration(&app->skin, FILL_TIME));
    const int part = (int)((double)STEPS * CLAMP(progress, 0, 1));
    if (shows_booster) {
        draw_icon(brush, rect, prize->booster, progress);
        page_text(app, caption, ALIGN_CENTRE, STYLE_STAR, "A booster: %s",
                  booster_names[prize->booster]);
    } else if (prize->bouquet) {
        bouquet_draw(&inside, &app->skin, rect, prize->bouquet, part, STEPS);
        page_text(app, caption, ALIGN_CENTRE, STYLE_STAR, "%s",
                  *prize->bouquet->name ? prize->bouquet->name : "Your bouquet");
    } else {
        const int stars = prize->stars_before + (prize->stars - prize->stars_before) * part / STEPS;
        world_art_picture(app, rect, &prize->world, stars, prize->most_stars);
        page_text(app, caption, ALIGN_CENTRE, STYLE_STAR, "★ %d of %d", stars, prize->most_stars);
    }
    draw_sparkles(brush, rect, progress);
}
