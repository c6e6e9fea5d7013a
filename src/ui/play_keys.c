#include "ui/play_keys.h"

/* clang-format off */
const Binding play_keys[] = {
    {ACTION_CURSOR, {ARROW_KEYS}, 4, "←↑↓→", "move", 3, "arrows hjkl wasd", "move the cursor"},
    {ACTION_SELECT, {' ', KB_ENTER}, 0, "space", "", 1,
     "space Enter", "pick up a candy, for an arrow to swap it; tap or pick; skip an animation"},
    {ACTION_SWAP, {KB_SHIFT_LEFT, KB_SHIFT_RIGHT, KB_SHIFT_UP, KB_SHIFT_DOWN, 'H', 'L', 'K', 'J'}, 4,
     .names = "Shift+arrow HJKL", .help = "swap at once; in blitz, hop to a group"},
    {ACTION_BOOSTER, {'1', '2', '3', '4'}, 4, .names = "1 2 3 4", .help = "use a booster"},
    {ACTION_HINT, {'i'}, 0, "i", "hint", 2, "i", "hint"},
    {ACTION_UNDO, {'u'}, 0, "u", "undo", 4, "u", "undo"},
    {ACTION_REDO, {'U'}, .names = "U", .help = "redo"},
    {ACTION_RESTART, {'r'}, 0, "r", "restart", 6, "r", "restart; undo takes it back"},
    {ACTION_PAUSE, {'p'}, 0, "p", "pause", 5, "p", "pause, and settings"},
    {ACTION_HELP, {'?'}, 0, "?", "help", 0, "?", "help"},
    {ACTION_BACK, {'q', KB_ESCAPE}, 0, "q", "back", 0, "q Esc", "put down, or leave: the game is saved"},
    {0},
};
/* clang-format on */

const char *play_keys_verb(const Stage *stage, const Binding *binding)
{
    const Scene *scene = stage_scene(stage);
    const char *own = stage_look(stage)->verb;
    switch (binding->action) {
    case ACTION_CURSOR:
        return scene->holding ? own : binding->verb;
    case ACTION_SELECT:
        return scene->holding ? "drop" : scene->aiming ? "aim" : own;
    case ACTION_UNDO:
        return level_is_timed(scene->game.level) ? NULL : binding->verb;
    case ACTION_BACK:
        return scene->holding || scene->aiming ? "drop" : binding->verb;
    default:
        return binding->verb;
    }
}
