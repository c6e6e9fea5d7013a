/* Scenery behind the play screen. */
#include "base/palette.h"
#include "base/text.h"
#include "format/installed_packs.h"
#include "format/pack_json.h"
#include "format/theme_search.h"
#include "support/packs.h"
#include "support/picture.h"
#include "view/scenery.h"

static const Size sizes[] = {{40, 20}, {80, 24}, {120, 40}, {200, 55}};

/* A pack's last level, without scenery and with it. */
typedef struct {
    Canvas bare, dressed;
    Rect field;
    Grid grid;
    Cells open;
} Pair;

static Pair pair_of(const Pack *pack, const World *world, const Skin *skin, Size size)
{
    const Level level = pack_level(pack, pack->count - 1);
    Game game;
    game_start(&game, &level, 1, level.boosters);
    const Moment later = {.now = 60000};
    Stage *stage = stage_new(skin, &game, (Moment){0});
    Pair pair = {.bare = picture_of(stage, size, later), .dressed = picture_of(stage, size, later)};
    pair.field = stage_layout(stage)->field;
    const SceneryPlan plan = scenery_plan_of(stage_layout(stage), &pair.dressed, skin);
    scenery_fill(&pair.dressed, skin, world, &plan);
    assert_int_equal(plan.cards[SCENERY_CARD_MAX - 1].height, 0);
    pair.grid = plan.grid;
    pair.open = plan.shape ? plan.shape->open : CELLS_NONE;
    stage_free(stage);
    return pair;
}

/* A field that is no board is kept whole. */
static bool is_kept(const Pair *pair, Point at)
{
    Spot spot;
    return cells_any(pair->open)
               ? grid_spot_at(pair->grid, at, &spot) && cells_has(pair->open, spot)
               : rect_has(pair->field, at);
}

static void assert_as_legible(const Pair *pair, Point at)
{
    const Glyph *was = canvas_at(&pair->bare, at.x, at.y),
                *is = canvas_at(&pair->dressed, at.x, at.y);
    const bool is_letter = was->text[0] != L' ' && was->text[0] != L'▄';
    if (is_kept(pair, at))
        assert_true(was->text[0] == is->text[0] && style_equal(was->style, is->style));
    else if (is_letter)
        assert_true(was->text[0] == is->text[0] &&
                    palette_contrast(is->style.fg, is->style.bg) >=
                        MIN(palette_contrast(was->style.fg, was->style.bg), CONTRAST_AMPLE));
}

/* Returns whether any scenery shows. */
static bool check(const Pack *pack, const World *world, const Skin *skin, Size size)
{
    Pair pair = pair_of(pack, world, skin, size);
    for (int y = 0; y < size.height; y++)
        for (int x = 0; x < size.width; x++)
            assert_as_legible(&pair, (Point){x, y});
    assert_picture_sound(&pair.dressed, skin);
    const bool shows = !picture_equal(&pair.bare, &pair.dressed);
    canvas_free(&pair.bare);
    canvas_free(&pair.dressed);
    return shows;
}

static Skin skin_of(const char *theme, ColorDepth depth)
{
    Skin skin = picture_skin(depth, false);
    assert_true(theme_load(&skin.theme, theme, &(Errors){0}));
    skin.scenery = true;
    return skin;
}

static void no_piece_changes_and_no_word_fades(void **state)
{
    (void)state;
    const Skin skins[] = {skin_of("candy", COLORS_256), skin_of("light", COLORS_256)};
    InstalledPacks packs = installed_packs_load_built_in();
    for (const Pack *pack = packs.items; pack < packs.items + packs.count; pack++) {
        World world = pack_world(pack);
        for (size_t i = 0; i < COUNT_OF(skins) * COUNT_OF(sizes); i++) {
            const Size size = sizes[i / COUNT_OF(skins)];
            assert_true(check(pack, &world, &skins[i % COUNT_OF(skins)], size) || size.width < 120);
        }
        world.palette.panel.rich = world.palette.accent.rich =
            (int16_t)(20 * (pack - packs.items) % 220 + 31);
        check(pack, &world, &skins[0], sizes[1]);
    }
    installed_packs_free(&packs);
}

static Pack pack_written(const char *text)
{
    Pack pack;
    assert_true(pack_parse(&pack, quoted(text), strlen(text), "p.json", &(Errors){0}));
    return pack;
}

static void it_shows_in_the_corners_of_a_shaped_board(void **state)
{
    (void)state;
    const Skin skin = skin_of("candy", COLORS_256);
    Pack pack =
        pack_written("{'world': {'palette': {'sky': [21]}}, 'levels': [{'startingPattern':"
                     " ['__...__', '__...__', '.......', '...__..', '...__..', '.......']}]}");
    const World world = pack_world(&pack);
    Pair pair = pair_of(&pack, &world, &skin, sizes[1]);
    const Pixel corner = grid_centre(pair.grid, spot_at(0, 0)),
                gap = grid_centre(pair.grid, spot_at(3, 3));
    assert_int_equal(canvas_pixel_color(&pair.dressed, corner.x, corner.y), 21);
    assert_int_equal(canvas_pixel_color(&pair.dressed, gap.x, gap.y),
                     skin_color(&skin, TINT_BACKGROUND));
    canvas_free(&pair.bare);
    canvas_free(&pair.dressed);
    pack_free(&pack);
}

static void a_goals_picture_keeps_a_colour_that_is_also_the_accent(void **state)
{
    (void)state;
    const Skin skin = skin_of("colorblind", COLORS_256);
    const Color sky = skin_hue(&skin, HUE_ORANGE, SHADE_BASE);
    assert_int_equal(sky, skin_color(&skin, TINT_ACCENT));
    Pack pack =
        pack_written("{'world': {'palette': {'sky': [21], 'accent': 190}},"
                     " 'levels': [{'moveLimit': 9, 'goals': [{'type': 'orange', 'count': 9}]}]}");
    const World world = pack_world(&pack);
    Pair pair = pair_of(&pack, &world, &skin, sizes[1]);
    int kept = 0, digits = 0;
    for (int y = 0; y < 2 * pair.dressed.height; y++)
        for (int x = 0; x < pair.field.x; x++) {
            kept += canvas_pixel_color(&pair.dressed, x, y) == sky;
            digits += canvas_pixel_color(&pair.dressed, x, y) == 190;
        }
    assert_true(kept > 0);
    assert_int_equal(digits, 12); /* the pixels of a 9 */
    canvas_free(&pair.bare);
    canvas_free(&pair.dressed);
    pack_free(&pack);
}

static void it_stays_away_where_it_would_not_suit(void **state)
{
    (void)state;
    Skin skins[] = {skin_of("candy", COLORS_256), skin_of("candy", COLORS_256),
                    skin_of("candy", COLORS_8), skin_of("candy", COLORS_NONE),
                    skin_of("terminal", COLORS_256)};
    skins[0].scenery = false;
    skins[1].ascii = true;
    InstalledPacks packs = installed_packs_load_built_in();
    const World world = pack_world(packs.items);
    for (size_t i = 0; i < COUNT_OF(skins); i++)
        assert_false(check(packs.items, &world, &skins[i], sizes[2]));
    installed_packs_free(&packs);
}

static void the_light_theme_washes_no_colour_to_grey(void **state)
{
    (void)state;
    Skin skin = picture_skin(COLORS_256, false);
    assert_true(theme_load(&skin.theme, "light", &(Errors){0}));
    for (int color = CUBE_FIRST; color < GREY_FIRST; color++)
        assert_int_equal(palette_is_grey(scenery_color(&skin, (Tint){.rich = (Color)color})),
                         palette_is_grey(color));
}

int main(void)
{
    text_init();
    const struct CMUnitTest tests[] = {
        scratch_test(no_piece_changes_and_no_word_fades),
        scratch_test(it_shows_in_the_corners_of_a_shaped_board),
        scratch_test(a_goals_picture_keeps_a_colour_that_is_also_the_accent),
        scratch_test(it_stays_away_where_it_would_not_suit),
        scratch_test(the_light_theme_washes_no_colour_to_grey),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
