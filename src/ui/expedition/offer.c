/* The choice of a charm, after a board that was won. */
#include <string.h>

#include "ui/ask.h"
#include "ui/expedition/parts.h"
#include "ui/page.h"
#include "ui/phrases.h"
#include "view/tile.h"
#include "view/widgets.h"

enum { ACTION_PASS = ACTION_PHASES_OWN, ACTION_TAKE_NONE };
enum {
    SIDE_BY_SIDE = 66,
    CARD_WIDTH_MAX = 30,
    CARD_HEIGHT = 15,

    TEXT_ROWS = 5
};

typedef struct {
    JourneyUi *ui;
    int charms[OFFER_MAX];
    List list;
} Offer;

static const Change *charm_at(const Offer *offer, int index)
{
    return &journey_of(offer->ui)->expedition->charms.items[offer->charms[index]];
}

/* "★ rare · Cherry +2", where two of its family are held. */
static Phrase kind_of(const Offer *offer, const Change *charm)
{
    const Change *held[STAGE_MAX];
    int alike = 0;
    for (int i = journey_charms(journey_of(offer->ui), STAGE_MAX, held); i-- > 0;)
        alike += strcmp(held[i]->family, charm->family) == 0;
    Phrase kind = {0};
    if (charm->is_rare)
        phrase_add(&kind, "★ rare");
    if (*charm->family)
        phrase_add(&kind, alike ? "%s +%d" : "%s", charm->family, alike);
    return kind;
}

/* Of the longest text, so that the icons are of one size and leave room for every word. */
static int text_rows(App *app, const Offer *offer, int width)
{
    int rows = TEXT_ROWS;
    for (int i = 0; i < offer->list.count; i++)
        rows = MAX(rows, page_measure(app, width, charm_at(offer, i)->text));
    return rows;
}

static void draw_card(App *app, const void *context, ListItem item)
{
    const Offer *offer = context;
    const Change *charm = charm_at(offer, item.index);
    Rect inside = card_draw(app, item, charm->name, kind_of(offer, charm).text,
                            charm->is_rare ? STYLE_STAR : STYLE_DIM);
    const int rows = text_rows(app, offer, inside.width);
    TileSize tiles = skin_largest_tiles(&app->skin);
    while (tiles > TILES_TINY && (!skin_can_draw(&app->skin, tiles) ||
                                  tile_size(tiles).height + rows + 2 > inside.height))
        tiles--;
    const Rect icon =
        rect_centred(rect_cut_top(&inside, tile_size(tiles).height + 2), tile_size(tiles));
    charm_draw_icon(app, journey_of(offer->ui), charm, tiles, (Point){icon.x, icon.y});
    page_paragraph(app, &inside, ALIGN_CENTRE, STYLE_TEXT, charm->text);
}

static void draw_row(App *app, const void *context, ListItem item)
{
    const Offer *offer = context;
    const Change *charm = charm_at(offer, item.index);
    Rect rect = item.rect;
    const Rect row =
        list_mark(app, (ListItem){rect_cut_top(&rect, 1), item.index, item.is_selected});
    page_text(app, row, ALIGN_RIGHT, list_style(item, charm->is_rare ? STYLE_STAR : STYLE_DIM),
              "%s", charm->is_rare ? "★ rare" : charm->family);
    charm_draw_label(app, journey_of(offer->ui), charm, row, list_style(item, STYLE_STRONG));
    rect_cut_left(&rect, 2);
    page_paragraph(app, &rect, ALIGN_LEFT, STYLE_TEXT, charm->text);
}

static void draw_cards(App *app, Offer *offer, Rect body)
{
    const int count = offer->list.count, width = MIN((body.width + 1) / OFFER_MAX, CARD_WIDTH_MAX);
    Rect cards[OFFER_MAX];
    Rect room = rect_centred(body, (Size){count * width - 1, MIN(body.height, CARD_HEIGHT)});
    for (int i = 0; i < count; i++) {
        cards[i] = rect_cut_left(&room, width - 1);
        rect_cut_left(&room, 1);
        list_draw_item(&offer->list, app, cards[i], i, draw_card, offer);
    }
    cards_scenery(app, &offer->ui->world, body, cards, count);
}

static void draw(App *app, void *self)
{
    Offer *offer = self;
    const Game *game = &offer->ui->session->game;
    Rect body = phase_page(app, offer->ui, "Choose a charm");
    if (body.height > OFFER_MAX * 4) {
        Phrase won = {0};
        phrase_add(&won, "%s won", phrase_level_name(game->level).text);
        phrase_add(&won, "%s points", widget_numeral(game->score).text);
        if (body.width >= SIDE_BY_SIDE)
            phrase_add(&won, "%d move%s to spare", game_moves_left(game),
                       TEXT_PLURAL(game_moves_left(game)));
        page_text(app, rect_cut_top(&body, 1), ALIGN_CENTRE, STYLE_GOOD, "%s", won.text);
        charms_draw_row(app, journey_of(offer->ui), rect_cut_bottom(&body, 1));
    }
    if (body.width >= SIDE_BY_SIDE && body.height >= TEXT_ROWS + 5)
        draw_cards(app, offer, body);
    else
        list_draw(&offer->list, app, body, CLAMP(body.height / OFFER_MAX, 4, 5), draw_row, offer);
}

static const Binding keys[] = {
    BIND_CURSOR("←→", "choose"),
    {ACTION_SELECT, {KB_ENTER}, .verb = "take", .rank = 1},
    {ACTION_PASS, {'x', KB_DELETE}, .verb = "take none", .rank = 3},
    BIND_CHARMS,
    BIND_RULES,
    BIND_BACK("leave"),
    {0},
};

static void take(App *app, JourneyUi *ui, int charm)
{
    if (phase_catches_up(app, ui))
        return;
    journey_session_take_charm(ui->session, charm);
    phase_go_on(app, ui);
}

static void act(App *app, void *self, Intent intent)
{
    Offer *offer = self;
    if (phase_act(app, offer->ui, intent, keys))
        return;
    if (intent.action == ACTION_PASS)
        ask_to_confirm(app, "Take no charm?", "They will not wait.", "Choose one", "Go on without",
                       ACTION_TAKE_NONE);
    else if (intent.action == ACTION_TAKE_NONE)
        take(app, offer->ui, NO_CHARM);
    else if (list_act_across(&offer->list, intent))
        take(app, offer->ui, offer->charms[offer->list.selected]);
}

/* Space takes nothing, as the player may still be pressing it to skip the sugar rush. */
void offer_open(App *app, JourneyUi *ui)
{
    static const ScreenType type = {.keys = keys, .draw = draw, .act = act};
    Offer offer = {.ui = ui};
    offer.list.count = journey_offer(journey_of(ui), offer.charms);
    if (offer.list.count) {
        *(Offer *)app_push(app, &type, sizeof offer) = offer;
    } else {
        journey_session_take_charm(ui->session, NO_CHARM);
        fork_open(app, ui);
    }
}
