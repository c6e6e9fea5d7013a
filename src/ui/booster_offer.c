/* The dialog that offers the boosters which could save a game. */
#include "game/mode.h"
#include "ui/question.h"
#include "ui/screens.h"

/* Whether the rules would take the booster, aimed anywhere. */
static bool can_use(const Game *game, Booster booster)
{
    const int cells = booster_cell_count(booster);
    Move move = {.kind = MOVE_BOOSTER, .booster = (uint8_t)booster, .clock = game->clock};
    for (int spot = 0; spot < (cells ? SPOT_COUNT : 1); spot++) {
        for (int way = 0; way < DIRECTION_COUNT; way++) {
            move.from = (Spot)spot;
            move.to = cells == 2 ? move.from : 0;
            if ((cells < 2 || spot_step(&move.to, (Direction)way)) && !game_refusal(game, move))
                return true;
        }
    }
    return false;
}

static void add_booster(Choices *choices, const Game *game, Booster booster, const char *label)
{
    const Mode *mode = game->level->mode;
    Phrase stock = {0};
    phrase_add(&stock, "%d in hand", game->boosters.count[booster]);
    for (int slot = 0; slot < mode->booster_count; slot++)
        if (mode->boosters[slot] == booster && can_use(game, booster))
            choices_add(choices, (Intent){ACTION_BOOSTER, slot}, label, stock.text);
}

/* Those that are surest to help come first. */
void booster_offer_add(Choices *choices, const Game *game)
{
    add_booster(choices, game, BOOSTER_MOVES, "Play five more moves");
    add_booster(choices, game, BOOSTER_SWEEP, "Sweep the tray");
    add_booster(choices, game, BOOSTER_POT, "Open another pot");
    add_booster(choices, game, BOOSTER_PACK, "Pack the fullest pot");
    add_booster(choices, game, BOOSTER_HAMMER, "Hammer one cell");
    add_booster(choices, game, BOOSTER_SWITCH, "Switch any two");
    add_booster(choices, game, BOOSTER_SHUFFLE, "Shuffle");
}

/* Space is no answer here, as the player may still be pressing it to skip the last move. */
void booster_offer_open(App *app, const Session *session)
{
    static const Binding keys[] = {
        BIND_CURSOR("↑↓", "choose"),
        BIND_PAGES,
        {ACTION_SELECT, {KB_ENTER}, .verb = "select"},
        {ACTION_BOOSTER, {BOOSTER_KEYS}, .span = 4},
        {ACTION_UNDO, .keys = {KEYS_FOR(UNDO)}},
        {ACTION_RESTART, .keys = {KEYS_FOR(RESTART)}},
        BIND_BACK("leave"),
        {0},
    };
    static const ScreenType type = {.keys = keys, .draw = question_draw, .act = question_act};
    const Game *game = session_game(session);
    Question *question = question_push(app, &type, session);
    question->heading = phrase_ending(game);
    const Phrase left = phrase_goals_left(game, &app->skin);
    if (*left.text)
        phrase_add(&question->text, "Still to go: %s", left.text);
    else
        phrase_add(&question->text, "A booster can save this game.");

    booster_offer_add(&question->choices, game);
    if (session_can_undo(session))
        choices_offer(&question->choices, ACTION_UNDO, "Undo the last move", CHOICE_KEY);
    choices_offer(&question->choices, ACTION_GIVE_UP, "End the game", "");
}
