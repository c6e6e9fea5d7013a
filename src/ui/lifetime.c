/* The player's lifetime figures. */
#include "ui/backdrop.h"
#include "ui/list.h"
#include "ui/page.h"
#include "ui/screens.h"
#include "view/widgets.h"

typedef struct {
    const char *label;
    Stat stat;
    bool is_heading;
} Row;

/* Where there is room, the second half is a second column. */
static const Row rows[] = {
    {"IN ALL", .is_heading = true},
    {"Games finished", .stat = STAT_GAMES},
    {"Games won", .stat = STAT_WINS},
    {"Moves made", .stat = STAT_MOVES},
    {"Pieces cleared", .stat = STAT_PIECES},
    {"Specials made", .stat = STAT_SPECIALS},
    {"Pairs of specials swapped", .stat = STAT_PAIRS},
    {"Stars", .stat = STAT_STARS},
    {"Bouquets", .stat = STAT_BOUQUETS},
    {"Friends' scores beaten", .stat = STAT_FRIENDS_BEATEN},
    {"", .is_heading = true},
    {"THE DAILY", .is_heading = true},
    {"Finished", .stat = STAT_DAILIES},
    {"Won", .stat = STAT_DAILIES_WON},
    {"Won under par", .stat = STAT_UNDER_PAR},
    {"Longest streak, in days", .stat = STAT_STREAK},
    {"", .is_heading = true},

    {"AT BEST", .is_heading = true},
    {"Waves in one cascade", .stat = STAT_CASCADE},
    {"Pieces in one move", .stat = STAT_BIGGEST_MOVE},
    {"Taps in one blitz streak", .stat = STAT_BLITZ_STREAK},
    {"Rank in an endless game", .stat = STAT_RANK},
    {"", .is_heading = true},
    {"FEATS", .is_heading = true},
    {"Three stars with no help", .stat = STAT_UNAIDED},
    {"Wins on the last move", .stat = STAT_LAST_MOVE_WINS},
    {"Double rainbows", .stat = STAT_RAINBOW_PAIRS},
    {"Piles won with a light touch", .stat = STAT_TIDY_PILES},
    {"Duels won", .stat = STAT_DUELS_WON},
    {"Wins over the search bot", .stat = STAT_SEARCH_BOT_BEATEN},
    {"", .is_heading = true},
    {"EXPEDITIONS", .is_heading = true},
    {"Finished", .stat = STAT_EXPEDITIONS},
    {"Highest rank won", .stat = STAT_EXPEDITION_RANK},
};
enum { ROW_COUNT = COUNT_OF(rows), LEFT_ROWS = 17, COLUMN_WIDTH = 34, GUTTER = 4 };
enum { PAGE_WIDTH = 2 * COLUMN_WIDTH + GUTTER, HEADLINE_ROWS = BIG_DIGIT_ROWS + 2 };

typedef struct {
    Stats stats;
    int top, visible; /* in one column, which scrolls */
} Lifetime;

static void draw_rows(App *app, const Stats *stats, Rect rect, int first, int end)
{
    for (const Row *row = rows + first; row < rows + end; row++) {
        const Rect line = rect_cut_top(&rect, 1);
        const int64_t figure = stats->of[row->stat];
        page_text(app, line, ALIGN_LEFT, row->is_heading ? STYLE_TITLE : STYLE_TEXT, "%s",
                  row->label);
        if (!row->is_heading)
            page_text(app, line, ALIGN_RIGHT, figure ? STYLE_STAR : STYLE_DIM, "%s",
                      widget_numeral(figure).text);
    }
}

static void draw_headlines(App *app, const Stats *stats, Rect rect)
{
    static const Row headlines[] = {{"wins", .stat = STAT_WINS},
                                    {"stars", .stat = STAT_STARS},
                                    {"specials", .stat = STAT_SPECIALS}};
    const int width = rect.width / (int)COUNT_OF(headlines);
    for (const Row *row = headlines; row < headlines + COUNT_OF(headlines); row++) {
        Rect place = rect_cut_left(&rect, width);
        page_big_number(app, rect_cut_top(&place, BIG_DIGIT_ROWS), stats->of[row->stat]);
        page_text(app, place, ALIGN_CENTRE, STYLE_DIM, "%s", row->label);
    }
}

static void draw(App *app, void *self)
{
    Lifetime *page = self;
    Rect body =
        backdrop_page(app, NULL, (Size){PAGE_WIDTH, HEADLINE_ROWS + LEFT_ROWS}, "Lifetime", "");
    if (body.width >= PAGE_WIDTH && body.height >= LEFT_ROWS) {
        body = rect_centred(body, (Size){PAGE_WIDTH, body.height});
        if (body.height >= HEADLINE_ROWS + LEFT_ROWS)
            draw_headlines(app, &page->stats, rect_cut_top(&body, HEADLINE_ROWS));
        draw_rows(app, &page->stats, rect_cut_left(&body, COLUMN_WIDTH), 0, LEFT_ROWS);
        draw_rows(app, &page->stats, rect_cut_right(&body, COLUMN_WIDTH), LEFT_ROWS, ROW_COUNT);
        page->visible = ROW_COUNT;
        return;
    }
    page->visible = MIN(body.height, ROW_COUNT);
    page->top = MIN(page->top, ROW_COUNT - page->visible);
    list_draw_scrollbar(app, rect_cut_right(&body, 1), page->top, page->visible, ROW_COUNT);
    rect_cut_right(&body, 1);
    draw_rows(app, &page->stats, body, page->top, page->top + page->visible);
}

static void act(App *app, void *self, Intent intent)
{
    Lifetime *page = self;
    List tops = {ROW_COUNT - page->visible + 1, page->top, .visible = page->visible};
    list_act(&tops, intent);
    page->top = tops.selected;
    if (intent.action == ACTION_BACK)
        app_pop(app);
}

static const char *verb(const void *self, const Binding *binding)
{
    const bool scrolls = ((const Lifetime *)self)->visible < ROW_COUNT;
    return scrolls || binding->action == ACTION_BACK ? binding->verb : NULL;
}

void lifetime_open(App *app)
{
    static const ScreenType type = {
        .keys = list_browsing_keys, .draw = draw, .act = act, .verb = verb};
    ((Lifetime *)app_push(app, &type, sizeof(Lifetime)))->stats = progress_stats(app->progress);
}
