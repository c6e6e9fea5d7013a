#include "ui/share.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "play/game_code.h"
#include "ui/backdrop.h"
#include "ui/daily_words.h"
#include "ui/page.h"
#include "view/widgets.h"

typedef struct {
    Phrase invitation;
    Phrase lines; /* each ends in a newline */
    char *path;   /* or NULL */
} Share;

/* Drawing */

static void leave_gap(const App *app, Rect *body)
{
    enum { AIRY_HEIGHT = 20 };
    rect_cut_top(body, app->canvas.height >= AIRY_HEIGHT);
}

/* It takes the margins too if it must, so that it can be copied in one piece. */
static void draw_to_copy(App *app, Rect *body, const char *text)
{
    const int x = CLAMP(app->canvas.width - canvas_text_width(text), 0, body->x);
    const Rect rect = {x, body->y, app->canvas.width - x, body->height};
    rect_cut_top(body,
                 canvas_paragraph(&app->canvas, rect, ALIGN_LEFT, app_style(app, STYLE_KEY), text));
}

static void draw_lines(App *app, Rect *body, Phrase lines)
{
    char *rest = lines.text;
    for (const char *line; (line = strsep(&rest, "\n")) && *line;)
        draw_to_copy(app, body, line);
}

static void draw_file(App *app, Rect *body, const Share *share)
{
    page_paragraph(app, body, ALIGN_LEFT, STYLE_TEXT,
                   *share->lines.text
                       ? "Or send this file, before a later game replaces it:"
                       : "Send a friend this file, before a later game replaces it:");
    draw_to_copy(app, body, share->path);
    leave_gap(app, body);
    page_paragraph(app, body, ALIGN_LEFT, STYLE_TEXT, "They can race you, or watch:");
    page_paragraph(app, body, ALIGN_LEFT, STYLE_KEY, "sweetfall play --race FILE");
    page_paragraph(app, body, ALIGN_LEFT, STYLE_KEY, "sweetfall replay FILE");
}

/* In a tall window there is scenery above and below, but none beside what may be copied. */
static Rect begin_page(App *app)
{
    enum { TALL = 34, WIDTH = 96, ROWS = 17 };
    static const char title[] = "Share this game";
    const Rect window = page_window(app);
    if (window.height < TALL || window.width < WIDTH + 2)
        return page_begin(app, title, "");
    const Rect band = rect_centred(window, (Size){window.width, ROWS});
    backdrop_draw(app, NULL, band);
    return page_begin_in(app, rect_centred(band, (Size){WIDTH, band.height - 2}), title, "");
}

static void draw(App *app, void *self)
{
    const Share *share = self;
    Rect body = begin_page(app);
    if (*share->lines.text) {
        page_paragraph(app, &body, ALIGN_LEFT, STYLE_TEXT, share->invitation.text);
        rect_cut_top(&body, !share->path);
        draw_lines(app, &body, share->lines);
        rect_cut_top(&body, !share->path);
        page_paragraph(app, &body, ALIGN_LEFT, STYLE_DIM,
                       "Copied, if your terminal allows it, and left in the shell when you quit.");
        leave_gap(app, &body);
    }
    if (share->path)
        draw_file(app, &body, share);
    else if (!*share->lines.text && app->host)
        page_say(app, body, "This game has no code to share.");
    else if (!*share->lines.text)
        page_say(app, body,
                 "Only a game of an installed level has a code. Once this one has ended, you can "
                 "share its file.");
}

static void act(App *app, void *self, Intent intent)
{
    (void)self;
    if (intent.action == ACTION_BACK)
        app_pop(app);
}

static void close_share(App *app, void *self)
{
    (void)app;
    free(((Share *)self)->path);
}

/* Opening */

static void open_page(App *app, const Share *share)
{
    static const Binding keys[] = {
        {ACTION_BACK, {BACK_KEYS, SELECT_KEYS}, .verb = "back"},
        {0},
    };
    static const ScreenType type = {.keys = keys, .draw = draw, .act = act, .close = close_share};
    *(Share *)app_push(app, &type, sizeof(Share)) = *share;
    if (!*share->lines.text)
        return;
    /* Pasted into a shell, a last newline would run the command unasked. */
    term_copy(app->term, share->lines.text, strlen(share->lines.text) - 1);
    app_leave_in_shell(app, share->lines.text);
}

/* As a shell would take it. */
static char *shortened(const char *path)
{
    const char *home = getenv("HOME");
    const size_t length = home ? strlen(home) : 0;
    const bool is_at_home = length && strncmp(path, home, length) == 0 && path[length] == '/';
    char *text = is_at_home ? text_format("~%s", path + length) : text_format("%s", path);
    text_defuse(text);
    return text;
}

static const char *play_command(const App *app)
{
    return app->host ? app->host->play_command : "sweetfall play";
}

void share_open(App *app, const Record *record, const char *path)
{
    const int64_t score = record->attempt.game.score;
    /* Under a host, the file is out of the player's reach. */
    Share share = {.path = path && !app->host ? shortened(path) : NULL};
    ShortCodeText code;
    if (game_code_of(app_find_pack(app, record->pack_id), record, &code))
        phrase_add(&share.lines, "%s %s\n", play_command(app), code.text);
    if (score)
        phrase_add(&share.invitation, "A friend can play this deal, with your %s to beat:",
                   widget_numeral(score).text);
    else
        phrase_add(&share.invitation, "A friend can play this deal:");
    open_page(app, &share);
}

static Phrase lines_of_day(App *app, Day day)
{
    const DailyResult *result = progress_of_day(app->progress, day);
    const Pack *daily = app_find_pack(app, DAILY_PACK_ID);
    return result && result->has_ended
               ? daily_words_to_share(app->progress, daily, result, &app->skin, play_command(app))
               : (Phrase){0};
}

void share_open_day(App *app, Day day)
{
    open_page(app, &(Share){{"These lines give nothing away:"}, .lines = lines_of_day(app, day)});
}

void share_leave_day(App *app, Day day)
{
    app_leave_in_shell(app, lines_of_day(app, day).text);
}
