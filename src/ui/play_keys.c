#include "ui/play_keys.h"

/* clang-format off */
const Binding play_keys[] = {
    BIND_BOARD_SAYING(SWAP_SELECT_HELP "; tap a gem; pick a flower",
                      SWAP_AT_ONCE_HELP "; in blitz, leap three cells"),
    {ACTION_HINT, {KEYS_FOR(HINT)}, "hint", 2, .help = "hint"},
    {ACTION_UNDO, {KEYS_FOR(UNDO)}, "undo", 4, .help = "undo"},
    {ACTION_REDO, {KEYS_FOR(REDO)}, .help = "redo"},
    {ACTION_RESTART, {KEYS_FOR(RESTART)}, "restart", 6, .help = "restart; undo takes it back"},
    {ACTION_PAUSE, {KEYS_FOR(PAUSE)}, "pause", 5, .help = "pause, and settings"},
    {ACTION_HELP, {KEYS_FOR(HELP)}, "help", 0, .help = "help"},
    {ACTION_BACK, {BACK_KEYS}, "back", 0, .help = "put down, or leave: the game is saved"},
    {0},
};
/* clang-format on */

static bool has_undo(const Level *level)
{
    return !level_is_timed(level) && !level->mode->has_rival;
}

const char *play_keys_help(const Level *level, const Binding *binding)
{
    const ModeId mode = level->mode->id;
    switch (binding->action) {
    case ACTION_SELECT:
        return mode == MODE_BLITZ   ? "tap a group or a bomb"
               : mode == MODE_BLOOM ? "pick a flower"
                                    : SWAP_SELECT_HELP;
    case ACTION_SWAP:
        return mode == MODE_BLITZ   ? "leap three cells"
               : mode == MODE_BLOOM ? NULL
                                    : SWAP_AT_ONCE_HELP;
    case ACTION_HINT:
        return level->mode->has_rival ? NULL : binding->help;
    case ACTION_UNDO:
        return has_undo(level) ? binding->help : "undo, for a restart only";
    case ACTION_REDO:
        return has_undo(level) ? binding->help : NULL;
    default:
        return binding->help;
    }
}

bool play_keys_input(Intent intent, Input *input)
{
    if (intent.action == ACTION_CURSOR || intent.action == ACTION_SWAP)
        *input = (Input){.kind = intent.action == ACTION_SWAP ? INPUT_SWAP : INPUT_CURSOR,
                         .direction = (Direction)intent.value};
    else if (intent.action == ACTION_SELECT)
        *input = (Input){.kind = INPUT_SELECT};
    else if (intent.action == ACTION_BOOSTER)
        *input = (Input){.kind = INPUT_BOOSTER, .slot = intent.value};
    else
        return false;
    return true;
}

Input play_keys_mouse_input(TermEvent event)
{
    const InputKind kind = event.kind == TERM_PRESS  ? INPUT_PRESS
                           : event.kind == TERM_DRAG ? INPUT_DRAG
                                                     : INPUT_RELEASE;
    return (Input){.kind = kind, .point = {event.x, event.y}};
}

void play_keys_note_tap(TermEvent event, int64_t now, int64_t *taps_until)
{
    enum { TAPPING_MILLISECONDS = 2500 };
    if (event.kind == TERM_KEY ? event.key == KB_ENTER : event.kind == TERM_PRESS)
        *taps_until = now + TAPPING_MILLISECONDS;
}

const char *play_keys_verb(const Stage *stage, const Binding *binding)
{
    const Scene *scene = stage_scene(stage);
    const char *own = stage_mode_view(stage)->verb;
    const bool is_duel = scene->game.level->mode->has_rival;
    switch (binding->action) {
    case ACTION_CURSOR:
        return scene->holding ? own : binding->verb;
    case ACTION_SELECT:
        return scene->holding ? "drop" : scene->aiming ? "aim" : own;
    case ACTION_UNDO:
        return has_undo(scene->game.level) ? binding->verb : NULL;
    case ACTION_HINT:
        return is_duel ? NULL : binding->verb;
    case ACTION_BACK:
        return scene->holding || scene->aiming ? "drop" : binding->verb;
    default:
        return binding->verb;
    }
}

const char *play_keys_waiting_verb(const Binding *binding)
{
    const int action = binding->action;
    if (action == ACTION_CURSOR || action == ACTION_HINT || action == ACTION_UNDO)
        return NULL;
    return action == ACTION_SELECT ? "hurry" : binding->verb;
}
