/* The choice between two routes. */
#include "ui/expedition/parts.h"
#include "ui/page.h"
#include "ui/phrases.h"
#include "view/widgets.h"

enum { SIDE_BY_SIDE = 56, CARD_WIDTH_MAX = 50, CARD_HEIGHT_MAX = 34, THUMBNAIL_LEAST = 4 };

typedef struct {
    JourneyUi *ui;
    Route routes[ROUTE_COUNT];
    Level levels[ROUTE_COUNT];
    Game games[ROUTE_COUNT];
    List list;
} Fork;

static Phrase peril_of(const Fork *fork, int way)
{
    const Changes *perils = &journey_of(fork->ui)->expedition->perils;
    const int peril = fork->routes[way].peril;
    Phrase phrase = {0};
    if (peril != NO_PERIL)
        phrase_add(&phrase, "%s: %s", perils->items[peril].name, perils->items[peril].text);
    return phrase;
}

static Phrase goals_of(App *app, const Level *level)
{
    Phrase goals = {0};
    for (int i = 0; i < level->goal_count; i++)
        phrase_add(&goals, "%s", phrase_goal(level, i, &app->skin).text);
    return goals;
}

/* Takes the rows of the demands, the peril and, if there is room, the tip off the top of `rect`. */
static void draw_words(App *app, const Fork *fork, int way, Rect *rect)
{
    const Level *level = &fork->levels[way];
    Rect row = rect_cut_top(rect, 1);
    page_text(app, row, ALIGN_RIGHT, STYLE_STRONG, "%d move%s", level->move_limit,
              TEXT_PLURAL(level->move_limit));
    if (level->target_score)
        page_text(app, row, ALIGN_LEFT, STYLE_STAR, "✦ %s",
                  widget_numeral(level->target_score).text);
    const Phrase goals = goals_of(app, level), peril = peril_of(fork, way);
    if (*goals.text)
        page_parts(app, rect, ALIGN_LEFT, STYLE_STRONG, goals.text);
    if (*peril.text)
        page_paragraph(app, rect, ALIGN_LEFT, STYLE_BAD, peril.text);
    if (page_measure(app, rect->width, level->tip) <= rect->height)
        page_paragraph(app, rect, ALIGN_LEFT, STYLE_DIM, level->tip);
}

/* Both cards leave their boards the same room. */
static int rows_of_words(App *app, const Fork *fork, Rect inside)
{
    const Rect clip = app->canvas.clip;
    app->canvas.clip = (Rect){0};
    int rows = 0;
    for (int way = 0; way < ROUTE_COUNT; way++) {
        Rect rest = inside;
        draw_words(app, fork, way, &rest);
        rows = MAX(rows, inside.height - rest.height);
    }
    app->canvas.clip = clip;
    return rows;
}

static void draw_route(App *app, const void *context, ListItem item)
{
    const Fork *fork = context;
    const Game *game = &fork->games[item.index];
    const bool has_peril = fork->routes[item.index].peril != NO_PERIL;
    Rect inside = card_draw(app, item, phrase_level_name(game->level).text,
                            has_peril ? "★ for rare charms ★" : "", STYLE_STAR);
    const int spare = inside.height - rows_of_words(app, fork, inside);
    if (spare >= THUMBNAIL_LEAST)
        mode_view_get(MODE_SWAP)->thumbnail(game, &app->skin, &app->canvas,
                                            rect_cut_top(&inside, spare));
    draw_words(app, fork, item.index, &inside);
}

static void draw(App *app, void *self)
{
    Fork *fork = self;
    const Journey *journey = journey_of(fork->ui);
    const int stages = journey->expedition->stages.count;
    Phrase title = {0};
    phrase_add(&title, "Board %d of %d", journey->leg_count + 1, stages);
    if (app->canvas.width >= SIDE_BY_SIDE)
        phrase_add(&title, journey->leg_count + 1 < stages ? "which way?" : "choose your foe");
    Rect body = phase_page(app, fork->ui, title.text);
    if (journey->leg_count)
        charms_draw_row(app, journey, rect_cut_bottom(&body, 1));

    Rect cards[ROUTE_COUNT], room = body;
    if (body.width >= SIDE_BY_SIDE) {
        const int width = MIN(body.width / 2 - 1, CARD_WIDTH_MAX);
        room = rect_centred(body, (Size){2 * width + 2, MIN(body.height, CARD_HEIGHT_MAX)});
        cards[0] = rect_cut_left(&room, width);
        cards[1] = rect_cut_right(&room, width);
    } else {
        cards[0] = rect_cut_top(&room, room.height / 2);
        cards[1] = room;
    }
    for (int way = 0; way < ROUTE_COUNT; way++)
        list_draw_item(&fork->list, app, cards[way], way, draw_route, fork);
    cards_scenery(app, &fork->ui->world, body, cards, ROUTE_COUNT);
}

static const Binding keys[] = {
    BIND_CURSOR("←→", "choose"),
    BIND_SELECT("set out"),
    BIND_CHARMS,
    BIND_RULES,
    BIND_BACK("leave"),
    {0},
};

static void act(App *app, void *self, Intent intent)
{
    Fork *fork = self;
    if (phase_act(app, fork->ui, intent, keys) || !list_act_across(&fork->list, intent) ||
        phase_catches_up(app, fork->ui))
        return;
    journey_session_take_route(fork->ui->session, fork->list.selected);
    phase_go_on(app, fork->ui);
}

static bool work(App *app, void *self)
{
    (void)app;
    journey_session_save(((Fork *)self)->ui->session);
    return false;
}

void fork_open(App *app, JourneyUi *ui)
{
    static const ScreenType type = {.keys = keys, .draw = draw, .act = act, .work = work};
    const Journey *journey = journey_of(ui);
    Fork *fork = app_push(app, &type, sizeof *fork);
    fork->ui = ui;
    fork->list.count = ROUTE_COUNT;
    journey_routes(journey, fork->routes);
    for (int way = 0; way < ROUTE_COUNT; way++) {
        journey_level(journey, journey->leg_count, fork->routes[way], &fork->levels[way]);
        journey_replay(&(Leg){.route = fork->routes[way]}, &fork->levels[way], &fork->games[way]);
    }
}
