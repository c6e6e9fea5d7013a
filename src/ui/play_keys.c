#include "ui/play_keys.h"

/* clang-format off */
const Binding play_keys[] = {
    {ACTION_CURSOR, {CURSOR_KEYS}, "move", 3, "move the cursor", 4, "←↑↓→"},
    {ACTION_SELECT, {KEYS_FOR(SELECT), KB_ENTER}, "", 1,
     .help = "pick up a candy, for an arrow to swap it; tap or pick; skip an animation"},
    {ACTION_SWAP, {KEYS_FOR(SWAP_LEFT), KEYS_FOR(SWAP_RIGHT), KEYS_FOR(SWAP_UP), KEYS_FOR(SWAP_DOWN)},
     .help = "swap at once; in blitz, leap three cells", .span = 4},
    {ACTION_BOOSTER, {BOOSTER_KEYS}, .help = "use a booster", .span = 4},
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
        return level_is_timed(scene->game.level) || is_duel ? NULL : binding->verb;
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
