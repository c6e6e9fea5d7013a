#include "view/blitz/meters.h"

#include "modes/blitz/blitz.h"
#include "view/widgets.h"

enum { WARNING_TIME = 4000, BLINK_TIME = 3 * METER_TICK };

static bool is_warning(const Game *game)
{
    return game_milliseconds_left(game) <= WARNING_TIME;
}

bool meters_are_lively(const Skin *skin, const Game *game)
{
    return skin->speed != SPEED_OFF && (game->blitz.streak || is_warning(game));
}

static unsigned ticks_of(const Skin *skin, const Game *game, unsigned length)
{
    return skin->speed == SPEED_OFF ? 0 : game->clock / length;
}

/* Flames that climb. */
static Color glow_color(const Skin *skin, const Game *game, int row)
{
    static const TintName flames[] = {TINT_STAR, TINT_FIRE, TINT_ACCENT, TINT_FIRE};
    const unsigned phase = ((unsigned)row + ticks_of(skin, game, METER_TICK)) / 2;
    return skin_color(skin, flames[phase % COUNT_OF(flames)]);
}

static void draw_side_cell(Brush brush, Point at, const Game *game, bool is_left_over)
{
    const Skin *skin = brush.skin;
    const bool blinks = is_warning(game) && ticks_of(skin, game, BLINK_TIME) % 2 == 0;
    Style style = skin_style(skin, is_left_over ? STYLE_GOOD : STYLE_FAINT);
    wchar_t character = is_left_over ? L'┃' : skin->ascii ? L'.' : L'│';
    if (blinks) {
        style = skin_style(skin, STYLE_BAD);
        character = L'!';
        style.attrs = ATTR_REVERSE | ATTR_BOLD;
    } else if (blitz_has_power(game)) {
        style = (Style){glow_color(skin, game, at.y), COLOR_BENEATH, 0};
        character = is_left_over ? L'█' : L'│';
    }
    canvas_put(brush.canvas, at.x, at.y, character, style);
}

void meters_draw_sides(Brush brush, Grid grid, const Game *game)
{
    const Rect rect = grid.rect;
    const int spent = (int)(game->clock * (unsigned)rect.height / level_milliseconds(game->level));
    for (int row = 0; row < rect.height; row++) {
        draw_side_cell(brush, (Point){rect.x - 1, rect.y + row}, game, row >= spent);
        draw_side_cell(brush, (Point){rect.x + rect.width, rect.y + row}, game, row >= spent);
    }
}

static void draw_pips(Canvas *canvas, const Skin *skin, Point at, unsigned streak)
{
    for (unsigned pip = 0; pip < POWER_STREAK; pip++)
        canvas_put(canvas, at.x + 2 * (int)pip, at.y, pip < streak ? L'●' : L'·',
                   skin_style(skin, pip < streak ? STYLE_STAR : STYLE_DIM));
}

static void draw_streak_row(Canvas *canvas, const Skin *skin, Rect row, const Game *game)
{
    enum { PIPS_WIDTH = 2 * POWER_STREAK - 1 };
    if (blitz_has_power(game)) {
        const Style style = skin_style(skin, STYLE_SELECTED);
        canvas_fill(canvas, row, L' ', style);
        canvas_label(canvas, row, ALIGN_CENTRE, style, "POWER PLAY ×3");
        return;
    }
    canvas_text(canvas, row.x, row.y, skin_style(skin, STYLE_DIM), "STREAK");
    draw_pips(canvas, skin, (Point){row.x + row.width - PIPS_WIDTH, row.y}, game->blitz.streak);
}

/* Under the pips, a bar shows how long is left for the next tap. */
int meters_draw_streak(Canvas *canvas, const Skin *skin, Rect rect, const Game *game)
{
    Rect row = {rect.x, rect.y, rect.width, 1};
    draw_streak_row(canvas, skin, row, game);
    if (rect.height < 2)
        return 1;
    const int window = game->level->streak_window;
    const int left = game->blitz.streak ? window - (int)(game->clock - game->blitz.last_tap) : 0;
    row.y++;
    widget_bar(canvas, skin, row, STYLE_KEY, left, window);
    return 2;
}

int meters_draw_lock(Canvas *canvas, const Skin *skin, Rect rect, const TapLock *lock,
                     const Game *game)
{
    Rect row = {rect.x, rect.y, rect.width, 1};
    canvas_label(canvas, row, ALIGN_LEFT, skin_style(skin, STYLE_BAD), "TAPS LOCKED");
    if (rect.height < 2)
        return 1;
    row.y++;
    widget_bar(canvas, skin, row, STYLE_BAD, lock->until - game->clock, lock->until - lock->from);
    return 2;
}
