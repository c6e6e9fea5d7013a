#include "ui/pause.h"

#include "game/mode.h"
#include "ui/choices.h"
#include "ui/page.h"
#include "ui/phrases.h"
#include "ui/settings_screen.h"

typedef struct {
    Phrase heading, text;
    Choices choices;
} Dialog;

static void draw(App *app, void *self)
{
    enum { TEXT_ROWS_MAX = 3 };
    Dialog *dialog = self;
    const int wanted = page_measure(app, DIALOG_WIDTH, dialog->text.text);
    const int text_rows = MIN(wanted, TEXT_ROWS_MAX);
    Rect box = dialog_box(app, 2 + text_rows + dialog->choices.list.count);
    page_text(app, rect_cut_top(&box, 1), ALIGN_CENTRE, STYLE_TITLE, "%s", dialog->heading.text);
    Rect text = rect_cut_top(&box, text_rows);
    page_paragraph(app, &text, ALIGN_CENTRE, STYLE_DIM, dialog->text.text);
    rect_cut_top(&box, 1);
    choices_draw(&dialog->choices, app, box);
}

static void act(App *app, void *self, Intent intent)
{
    const Intent answer = choices_act(&((Dialog *)self)->choices, intent);
    if (answer.action == ACTION_SETTINGS)
        settings_screen_open(app);
    else if (answer.action == ACTION_PAUSE)
        app_pop(app);
    else
        dialog_answer(app, answer);
}

void pause_open(App *app, const Game *game, const char *title)
{
    static const Binding keys[] = {
        BIND_CURSOR("↑↓", "choose"),
        BIND_PAGES,
        BIND_SELECT("select"),
        {ACTION_PAUSE, {'p', KB_ESCAPE}, .label = "p", .verb = "resume"},
        {ACTION_RESTART, .keys = {'r'}},
        {ACTION_HELP, .keys = {'?'}},
        {ACTION_LEAVE, {'q'}, .label = "q", .verb = "leave"},
        {0},
    };
    static const ScreenType type = {.keys = keys, .draw = draw, .act = act};
    Dialog *dialog =
        (level_is_timed(game->level) ? app_push : dialog_push)(app, &type, sizeof *dialog);
    phrase_add(&dialog->heading, "Paused");
    phrase_add(&dialog->text, "%s", title);

    Choices *choices = &dialog->choices;
    choices_offer(choices, ACTION_PAUSE, "Resume", "p");
    choices_offer(choices, ACTION_RESTART, "Restart", "r");
    choices_offer(choices, ACTION_HELP, "Help", "?");
    choices_offer(choices, ACTION_SETTINGS, "Settings", "");
    choices_offer(choices, ACTION_LEAVE, "Save and leave", "q");
}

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
static void add_boosters(Choices *choices, const Game *game)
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
void offer_open(App *app, const Session *session)
{
    static const Binding keys[] = {
        BIND_CURSOR("↑↓", "choose"),
        BIND_PAGES,
        {ACTION_SELECT, {KB_ENTER}, .label = "enter", .verb = "select"},
        {ACTION_BOOSTER, {'1', '2', '3', '4'}, .span = 4},
        {ACTION_UNDO, .keys = {'u'}},
        {ACTION_RESTART, .keys = {'r'}},
        BIND_BACK("leave"),
        {0},
    };
    static const ScreenType type = {.keys = keys, .draw = draw, .act = act};
    const Game *game = session_game(session);
    Dialog *dialog = dialog_push(app, &type, sizeof *dialog);
    dialog->heading = phrase_ending(game);
    const Phrase left = phrase_goals_left(game, &app->skin);
    if (*left.text)
        phrase_add(&dialog->text, "Still to go: %s", left.text);
    else
        phrase_add(&dialog->text, "A booster can save this game.");

    add_boosters(&dialog->choices, game);
    if (session_can_undo(session))
        choices_offer(&dialog->choices, ACTION_UNDO, "Undo the last move", "u");
    choices_offer(&dialog->choices, ACTION_GIVE_UP, "End the game", "");
}
