/* Building the pile of a bloom level. */
#include <math.h>
#include <stdlib.h>

#include "base/text.h"
#include "modes/bloom/flowers.h"
#include "ui/editor/toolset.h"
#include "ui/page.h"
#include "view/bloom/still.h"

enum { TOOL_PLANT, TOOL_DYE, TOOL_REMOVE, TOOL_MOVE, TOOL_RAISE, TOOL_LOWER };

/* clang-format off */
static const Tool tools[] = {
    HUE_TOOLS(TOOL_PLANT, "Plants a flower whose colour the deal chooses. Press {editFill} to add a layer.",
              "Plants a flower of this colour, whatever the deal."),
    {'c', "dye", TOOL_DYE, HUE_NONE, HUE_NONE, HUE_WHITE, "Colours a flower that is there. c again, or {editLess} and {editMore}, choose the colour."},
    {'_', "erase", TOOL_REMOVE, .help = "Removes a flower. {editHideLayer} and {editShowLayer} hide and show layers, to reach those beneath."},
    {'v', "move", TOOL_MOVE, .help = "Choose a flower, and then its new place. {editFine} steps by quarters."},
    {'+', "raise", TOOL_RAISE, .help = "Takes a flower over the next that covers it."},
    {'-', "lower", TOOL_LOWER, .help = "Takes a flower under the next that it covers."},
};
/* clang-format on */

static Flower flower_of(Point place, int hue)
{
    return (Flower){(uint8_t)place.x, (uint8_t)place.y, (uint8_t)hue};
}

static Point place_of(Flower flower)
{
    return (Point){flower.x, flower.y};
}

static int ceiling_of(const PaintScreen *screen)
{
    return screen->ceiling ? screen->ceiling : FLOWER_MAX;
}

/* The flower that the cursor points at, or -1. */
static int flower_at_cursor(const PaintScreen *screen)
{
    return planting_flower_at(&screen->level.pile, flower_of(screen->cursor, HUE_NONE),
                              ceiling_of(screen));
}

/* The pile up to a layer, as a game that is dealt only the fixed colours. */
static Game game_of(Level *level, int ceiling, int layers[FLOWER_MAX])
{
    Game game = {.level = level};
    level->plan.pile = pile_plan(&level->pile);
    planting_layers(&level->pile, layers);
    for (int flower = 0; flower < level->pile.flower_count; flower++) {
        game.bloom.hue[flower] = level->pile.flowers[flower].hue;
        if (layers[flower] <= ceiling)
            flowers_add(&game.bloom.left, flower);
    }
    game.bloom.free = pile_free(level, &game.bloom.left);
    return game;
}

static Garden garden_of(const PaintScreen *screen, const Pile *pile)
{
    return (Garden){pile, screen->tiles, screen->field,
                    .origin = {screen->field.x, 2 * screen->field.y}};
}

/* Places */

static Size field_size(TileSize tiles)
{
    const Size tile = tile_size(tiles);
    return (Size){(FLOWER_X_MAX / FLOWER_WIDTH + 1) * tile.width,
                  (FLOWER_Y_MAX / FLOWER_HEIGHT + 1) * tile.height};
}

static Size least(const Level *level)
{
    (void)level;
    return field_size(TILES_SMALL);
}

/* That of the flower which lies there, if one does. */
static Point middle(const Level *level)
{
    const Pile *pile = &level->pile;
    const Symmetry about = planting_symmetry(pile, MIRROR_OFF);
    const int x = about.across / 2;
    const Point place = {x - x % (FLOWER_WIDTH / 2), about.down / 2}; /* which whole steps reach */
    const int flower = planting_flower_at(pile, flower_of(place, HUE_NONE), FLOWER_MAX);
    const bool is_in_step = flower >= 0 && pile->flowers[flower].x % (FLOWER_WIDTH / 2) == 0;
    return is_in_step ? place_of(pile->flowers[flower]) : place;
}

static Point on_field(int x, int y)
{
    return (Point){CLAMP(x, 0, FLOWER_X_MAX), CLAMP(y, 0, FLOWER_Y_MAX)};
}

static int stride(const PaintScreen *screen)
{
    return screen->is_fine ? 1 : FLOWER_WIDTH / 2;
}

static Point place_after(const PaintScreen *screen, Point steps, bool is_stroke)
{
    const Point at = screen->cursor;
    if (is_stroke && screen->held < 0)
        return on_field(at.x + steps.x * FLOWER_WIDTH, at.y + steps.y * FLOWER_HEIGHT);
    return on_field(at.x + steps.x * stride(screen), at.y + steps.y);
}

/* The flower that is seen at a point of the screen, or -1. */
static int flower_seen_at(const PaintScreen *screen, Point point)
{
    Level shown = screen->level;
    int layers[FLOWER_MAX];
    const Game game = game_of(&shown, ceiling_of(screen), layers);
    const Garden garden = garden_of(screen, &shown.pile);
    return garden_flower_at(&garden, &game.bloom, point);
}

static Point place_at(const PaintScreen *screen, Point point)
{
    const bool wants_flower = chosen_tool(screen)->kind != TOOL_PLANT && screen->held < 0;
    const int seen = wants_flower ? flower_seen_at(screen, point) : -1;
    if (seen >= 0)
        return place_of(screen->level.pile.flowers[seen]);
    const Size tile = tile_size(screen->tiles);
    const double x = ((point.x - screen->field.x + 0.5) / tile.width - 0.5) * FLOWER_WIDTH;
    const double y = ((point.y - screen->field.y + 0.5) / tile.height - 0.5) * FLOWER_HEIGHT;
    return on_field((int)lround(x / stride(screen)) * stride(screen), (int)ceil(y - 0.5));
}

/* Changing */

static void plant(PaintScreen *screen, Flower flower)
{
    screen->ceiling = 0;
    if (!planting_add(&screen->level.pile, flower, screen->symmetry))
        editor_ui_say(screen->ui, STYLE_WARNING, "A pile can have no more than %d flowers.",
                      FLOWER_MAX);
}

static void use_on_flower(PaintScreen *screen, int kind)
{
    Pile *pile = &screen->level.pile;
    const int flower = flower_at_cursor(screen);
    if (flower < 0)
        return;
    if (kind == TOOL_DYE) {
        planting_dye(pile, flower, (Hue)screen->values[screen->tool], screen->symmetry);
    } else if (kind == TOOL_REMOVE) {
        planting_remove(pile, flower, screen->symmetry);
    } else if (kind == TOOL_MOVE) {
        screen->held = flower;
        screen->cursor = place_of(pile->flowers[flower]);
    } else if (!planting_restack(pile, flower, kind == TOOL_RAISE, screen->symmetry)) {
        editor_ui_say(screen->ui, STYLE_TEXT,
                      kind == TOOL_RAISE ? "Nothing covers that flower."
                                         : "That flower covers none.");
    }
}

/* A stroke uses each place once, be it as an image of another. */
static void use_at_cursor(PaintScreen *screen)
{
    const Flower place = flower_of(screen->cursor, screen->values[screen->tool]);
    if (screen->stroke.visited[place.y][place.x])
        return;
    FOR_EACH_IMAGE (flips, screen->symmetry.mirror) {
        Flower image;
        if (planting_image(place, screen->symmetry, flips, &image))
            screen->stroke.visited[image.y][image.x] = true;
    }
    if (chosen_tool(screen)->kind == TOOL_PLANT)
        plant(screen, place);
    else
        use_on_flower(screen, chosen_tool(screen)->kind);
}

static void press(PaintScreen *screen)
{
    if (screen->held < 0) {
        use_at_cursor(screen);
        return;
    }
    planting_move(&screen->level.pile, screen->held, flower_of(screen->cursor, HUE_NONE),
                  screen->symmetry);
    screen->held = -1;
}

/* Goes by whole flowers, so that those of one stroke lie side by side. */
static void drag(PaintScreen *screen, Point to)
{
    while (screen->held < 0) {
        const int across = (to.x - screen->cursor.x) / FLOWER_WIDTH;
        const int down = (to.y - screen->cursor.y) / FLOWER_HEIGHT;
        if (!across && !down)
            break;
        const Direction way = direction_towards(across, down);
        screen->cursor.x += direction_across(way) * FLOWER_WIDTH;
        screen->cursor.y += direction_down(way) * FLOWER_HEIGHT;
        use_at_cursor(screen);
    }
}

static void add_layer(PaintScreen *screen)
{
    const Hue hue = screen->tool < HUE_COUNT ? (Hue)screen->tool : HUE_NONE;
    screen->ceiling = 0;
    if (!planting_add_layer(&screen->level.pile, hue))
        editor_ui_say(screen->ui, STYLE_TEXT,
                      "A new layer goes where four flowers of the top one meet, up to %d in all.",
                      FLOWER_MAX);
}

static void peel(PaintScreen *screen, int sign)
{
    int layers[FLOWER_MAX];
    const int top = planting_layers(&screen->level.pile, layers);
    const int ceiling = MAX(MIN(ceiling_of(screen), top) + sign, 1);
    screen->ceiling = ceiling < top ? ceiling : 0;
}

static void act(PaintScreen *screen, Intent intent)
{
    Pile *pile = &screen->level.pile;
    if (intent.action == ACTION_ERASE)
        use_on_flower(screen, TOOL_REMOVE);
    else if (intent.action == ACTION_FILL)
        add_layer(screen);
    else if (intent.action == ACTION_PEEL)
        peel(screen, intent_sign(intent));
    else if (intent.action == ACTION_FINE)
        screen->is_fine = !screen->is_fine;
    else if (planting_slide(pile, (Direction)intent.value))
        screen->symmetry = planting_symmetry(pile, screen->symmetry.mirror);
}

/* Drawing */

/* Flowers with no colour all look alike, so the free ones bear the number of their layer. */
static void draw_layer_number(Brush brush, Pixel at, int layer)
{
    const Pixel heart = blossom_heart(brush.tiles, at);
    const Style style = {skin_color(brush.skin, TINT_INK),
                         blossom_color(brush.skin, HUE_NONE, BLOSSOM_FREE), ATTR_BOLD};
    const int text_head = pixel_row(at.y + 1) + (brush.tiles > TILES_SMALL);
    canvas_print(brush.canvas, heart.x - (layer > 9),
                 blossom_has_pixels(brush.skin) ? pixel_row(heart.y) : text_head, style, "%d",
                 layer);
}

static void draw_brackets(Brush brush, Pixel at, Highlight highlight)
{
    const Size tile = tile_size(brush.tiles);
    const bool is_cursor = highlight == HIGHLIGHT_CURSOR;
    const Style style = {skin_color(brush.skin, TINT_FLOOR),
                         skin_color(brush.skin, is_cursor ? TINT_CURSOR : TINT_HINT),
                         brush.skin->depth == COLORS_NONE && is_cursor ? ATTR_REVERSE : 0};
    for (int side = 0; side < 2; side++)
        canvas_fill(brush.canvas,
                    (Rect){at.x - 1 + side * tile.width, pixel_row(at.y), 1, tile.height},
                    (is_cursor ? L"[]" : L"()")[side], style);
}

/* Shows the flower that the tool would act on, be it buried. */
static void draw_flower_at_cursor(Brush brush, const PaintScreen *screen, const Garden *garden,
                                  const int layers[])
{
    const int flower = flower_at_cursor(screen);
    if (chosen_tool(screen)->kind == TOOL_PLANT || flower < 0 || screen->held >= 0)
        return;
    const Hue hue = garden->pile->flowers[flower].hue;
    blossom_draw_marked(brush, garden_flower(garden, flower), hue, HIGHLIGHT_HINT);
    if (!hue)
        draw_layer_number(brush, garden_flower(garden, flower), layers[flower]);
}

static void draw_cursor(Brush brush, const PaintScreen *screen, const Garden *garden)
{
    brush_focus(brush, garden_pixel(garden, flower_of(screen->cursor, HUE_NONE)));
    FOR_EACH_IMAGE (flips, screen->symmetry.mirror) {
        Flower image;
        if (planting_image(flower_of(screen->cursor, HUE_NONE), screen->symmetry, flips, &image))
            draw_brackets(brush, garden_pixel(garden, image),
                          flips ? HIGHLIGHT_HINT : HIGHLIGHT_CURSOR);
    }
}

static void draw_lattice(Brush brush, const Garden *garden)
{
    const Size tile = tile_size(brush.tiles);
    for (int y = tile.height / 2; y < garden->bed.height; y += tile.height)
        for (int x = tile.width / 2; x < garden->bed.width; x += tile.width)
            canvas_put(brush.canvas, garden->bed.x + x, garden->bed.y + y,
                       brush.skin->ascii ? L'.' : L'·', skin_style(brush.skin, STYLE_FAINT));
}

static void draw(App *app, PaintScreen *screen, Rect room)
{
    TileSize tiles = MAX(skin_largest_tiles(&app->skin), TILES_SMALL);
    while (tiles > TILES_SMALL && (tiles == TILES_COMPACT ||
                                   !size_fits(field_size(tiles), (Size){room.width, room.height})))
        tiles--;
    screen->tiles = tiles;
    screen->field = rect_centred(room, field_size(tiles));

    Level shown = screen->level;
    if (screen->held >= 0)
        planting_move(&shown.pile, screen->held, flower_of(screen->cursor, HUE_NONE),
                      screen->symmetry);
    int layers[FLOWER_MAX];
    const Game game = game_of(&shown, ceiling_of(screen), layers);
    const Brush brush = brush_of(&app->canvas, &app->skin, tiles, NULL);
    const Garden garden = garden_of(screen, &shown.pile);
    still_draw_bed(brush, &garden);
    draw_lattice(brush, &garden);
    still_draw_pile(brush, &garden, &game);
    if (!shown.pile.flower_count)
        page_say(app, rect_row(rect_overlap(screen->field, screen->view), 2),
                 "Enter or a click plants a flower. Drag to plant a row.");
    FOR_EACH_FLOWER (flower, &game.bloom.free)
        if (!game.bloom.hue[flower])
            draw_layer_number(brush, garden_flower(&garden, flower), layers[flower]);
    draw_flower_at_cursor(brush, screen, &garden, layers);
    draw_cursor(brush, screen, &garden);
}

static void draw_tool(Brush brush, Point at, const Tool *tool, int value)
{
    static const wchar_t signs[] = {[TOOL_REMOVE] = L'×', L'→', L'▲', L'▼'};
    const Pixel middle = {at.x + 1, 2 * (at.y + tile_size(brush.tiles).height - 1)};
    if (tool->kind > TOOL_DYE)
        brush_mark(brush, middle, signs[tool->kind], skin_color(brush.skin, TINT_STRONG));
    else if (brush.tiles == TILES_SMALL)
        blossom_draw(brush, (Pixel){at.x, 2 * at.y}, (Hue)value, BLOSSOM_FREE);
    else
        brush_mark(brush, middle, skin_glyph(brush.skin, (Hue)value),
                   blossom_color(brush.skin, (Hue)value, BLOSSOM_FREE));
}

static const char *hue_name(int hue)
{
    return tools[hue].name;
}

static Phrase name_tool(const Level *level, const Tool *tool, int value)
{
    (void)level;
    Phrase name = {0};
    if (tool->kind <= TOOL_DYE)
        phrase_add(&name, "%s %s", tool->kind == TOOL_PLANT ? "plant" : tool->name,
                   hue_name(value));
    else
        phrase_add(&name, "%s", tool->name);
    return name;
}

static Phrase describe(const App *app, const PaintScreen *screen)
{
    (void)app;
    const Pile *pile = &screen->level.pile;
    int layers[FLOWER_MAX];
    const int top = planting_layers(pile, layers), flower = flower_at_cursor(screen);
    Phrase phrase = {0};
    phrase_add(&phrase, screen->is_fine ? "at %.2f, %g" : "at %g, %g",
               (double)screen->cursor.x / FLOWER_WIDTH, (double)screen->cursor.y / FLOWER_HEIGHT);
    if (flower >= 0)
        phrase_add(&phrase, "%s in layer %d", hue_name(pile->flowers[flower].hue), layers[flower]);
    phrase_add(&phrase, "%d flower%s", pile->flower_count, TEXT_PLURAL(pile->flower_count));
    if (screen->ceiling)
        phrase_add(&phrase, "%d of %d layers", MIN(screen->ceiling, top), top);
    return phrase;
}

const Toolset bloom_toolset = {
    .tools = tools,
    .tool_count = COUNT_OF(tools),
    .verb = "slide",
    .shaping_help = "The arrows slide the whole pile.",
    .least = least,
    .least_step = {1, 1},
    .middle = middle,
    .draw = draw,
    .draw_tool = draw_tool,
    .name_tool = name_tool,
    .describe = describe,
    .place_at = place_at,
    .place_after = place_after,
    .press = press,
    .drag = drag,
    .act = act,
};
