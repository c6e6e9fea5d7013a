#include "arcade/screens/duel_result.h"

#include <inttypes.h>

#include "arcade/screens/commentary.h"
#include "arcade/state.h"
#include "arcade/store/pairing.h"
#include "game/duel.h"
#include "ui/choices.h"
#include "ui/page.h"

typedef struct {
    const LiveDuel *duel;
    Side side;
    Choices choices;
    bool has_offered;
} DuelResult;

static const Duellist *rival_of(const DuelResult *result)
{
    return &result->duel->sides[side_other(result->side)];
}

static void draw_line(App *app, Rect *box, StyleName style, Phrase phrase)
{
    page_text(app, rect_cut_top(box, 1), ALIGN_CENTRE, style, "%s", phrase.text);
}

static void draw_heading(App *app, Rect *box, const DuelResult *result)
{
    const LiveDuel *duel = result->duel;
    const bool has_lost = duel->has_winner && duel->winner != result->side;
    Phrase heading = {0};
    if (has_lost)
        phrase_add(&heading, "%s wins!", rival_of(result)->name.text);
    else
        phrase_add(&heading, "%s", duel->has_winner ? "★ You win! ★" : "A draw!");
    draw_line(app, box, has_lost ? STYLE_BAD : STYLE_TITLE, heading);
}

static Phrase scores_of(const DuelResult *result)
{
    const Game *game = &result->duel->record->attempt.game;
    Phrase scores = commentary_ending(result->duel, result->duel->sides[result->side].visit);
    if (!*scores.text)
        phrase_add(&scores, "You %" PRId64 " · %s %" PRId64, duel_side(game, result->side).score,
                   rival_of(result)->name.text, duel_side(game, side_other(result->side)).score);
    return scores;
}

static Phrase rating_of(const DuelResult *result)
{
    const Duellist *me = &result->duel->sides[result->side];
    Phrase rating = {0};
    if (live_duel_is_rated(result->duel))
        phrase_add(&rating, "Your rating: %d (%+d)", me->rating, me->rating_change);
    else
        phrase_add(&rating, "A duel with a guest is not rated");
    return rating;
}

static Phrase talk_of(const Arcade *arcade, const DuelResult *result)
{
    const Duellist *rival = rival_of(result);
    Phrase talk = commentary_saying(result->duel, arcade->visit.id);
    if (*talk.text)
        return talk;
    if (arcade->inviter.id == rival->visit)
        phrase_add(&talk, "%s wants a rematch", rival->name.text);
    else if (arcade->me.invitee == rival->visit)
        phrase_add(&talk, "Asking %s…", rival->name.text);
    else if (result->has_offered)
        phrase_add(&talk, "No rematch this time");
    return talk;
}

static void draw(App *app, void *self)
{
    enum { TEXT_ROWS = 5 };
    DuelResult *result = self;
    Rect box = dialog_box(app, TEXT_ROWS + result->choices.list.count);
    Phrase seed = {0};
    phrase_add(&seed, "Seed %" PRIu64, result->duel->record->attempt.seed);
    draw_heading(app, &box, result);
    draw_line(app, &box, STYLE_STRONG, scores_of(result));
    draw_line(app, &box, STYLE_STAR, rating_of(result));
    draw_line(app, &box, STYLE_DIM, seed);
    draw_line(app, &box, STYLE_GOOD, talk_of(arcade_of(app), result));
    choices_draw(&result->choices, app, box);
}

static void act(App *app, void *self, Intent intent)
{
    DuelResult *result = self;
    const Arcade *arcade = arcade_of(app);
    const Intent answer = choices_act(&result->choices, intent);
    const Wish rematch = {WISH_PERSON, .person = rival_of(result)->visit};
    if (answer.action == ACTION_REMATCH)
        result->has_offered =
            arcade_check(app, pairing_wish(arcade->db, arcade->visit.id, &rematch));
    else
        dialog_answer(app, answer);
}

void duel_result_open(App *app, const LiveDuel *duel, Side side)
{
    static const Binding keys[] = {
        BIND_CURSOR("↑↓", "choose"),
        BIND_PAGES,
        {ACTION_SELECT, {KB_ENTER}, .verb = "select"},
        {ACTION_CHOOSE_SAYING, .keys = {'t', KEYS_FOR(HINT)}},
        {ACTION_LEAVE, {BACK_KEYS}, .verb = "leave"},
        {0},
    };
    static const ScreenType type = {.keys = keys, .draw = draw, .act = act};
    DuelResult *result = dialog_push(app, &type, sizeof *result);
    *result = (DuelResult){duel, .side = side};
    arcade_of(app)->rematch_with = rival_of(result)->visit;
    choices_offer(&result->choices, ACTION_REMATCH, "Rematch", "");
    choices_offer(&result->choices, ACTION_CHOOSE_SAYING, "Say something", CHOICE_KEY);
    choices_offer(&result->choices, ACTION_WATCH, "Watch the replay", "");
    choices_offer(&result->choices, ACTION_LEAVE, "Leave", CHOICE_KEY);
}
