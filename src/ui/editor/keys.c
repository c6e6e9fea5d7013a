#include "ui/editor/keys.h"

/* clang-format off */
#define BIND_WORKSHOP(test_rank) \
    {ACTION_MEND, {'F'}, 0, "F", "fix", 0, "F", "fix what cannot be read of a faulty level"}, \
    {ACTION_TEST, {'t'}, 0, "t", "test", test_rank, "t", "play-test; nothing of it is kept"}, \
    {ACTION_TUNE, {'T'}, 0, "T", "tune", 5, "T", "tune the difficulty to winRate, or else to 50%"}, \
    {ACTION_UNDO, {'u'}, 0, "u", "undo", 4, "u", "undo"}, \
    {ACTION_REDO, {'U'}, .names = "U", .help = "redo"}, \
    {ACTION_TURN, {'[', ']'}, 2, .names = "[ ]", .help = "the level before, or after"}, \
    {ACTION_SAVE, {'s', KB_CONTROL('s')}, 0, "s", "save", 1, "s Ctrl-S", "save"}, \
    {ACTION_SAVE_AS, {'S'}, .names = "S", .help = "save under another name"}, \
    {ACTION_HELP, {'?'}, 0, "?", "help", 0, "?", "help"}

#define BIND_LIST_PAGES \
    {ACTION_PAGE, {KB_PAGE_UP, KB_PAGE_DOWN}, 2, .names = "PgUp PgDn", .help = "a page at a time"}, \
    {ACTION_EDGE, {KB_HOME, KB_END}, 2, .names = "Home End", .help = "the first, or the last"}

#define LIST_ARROWS KB_LEFT, KB_RIGHT, KB_UP, KB_DOWN, 'h', 'l', 'k', 'j'

const Binding roster_keys[] = {
    {ACTION_CURSOR, {LIST_ARROWS}, 4, .names = "arrows hjkl", .help = "choose a level"},
    BIND_LIST_PAGES,
    {ACTION_FIND, {'/'}, .names = "/", .help = "go to a level by its id or title"},
    {ACTION_NEXT_FAULT, {'!'}, .names = "!", .help = "go to the next level with a fault"},
    {ACTION_SELECT, {KB_ENTER, ' '}, 0, "enter", "paint", 1, "Enter space", "paint it"},
    {ACTION_FORM, {'e'}, 0, "e", "rules", 2, "e", "its rules: limits, goals and all other keys"},
    {ACTION_ASK_MODE, {'a'}, 0, "a", "add", 1, "a", "add a level after it"},
    {ACTION_COPY, {'c'}, 0, "c", "copy", 2, "c", "copy it"},
    {ACTION_ERASE, {'x', KB_DELETE}, 0, "x", "delete", 2, "x Del", "delete it"},
    {ACTION_REORDER, {KB_SHIFT_UP, KB_SHIFT_DOWN, 'K', 'J'}, 2, "K J", "move", 6, "Shift+↑↓ K J", "move it up or down"},
    {ACTION_ASK_PLACE, {'m'}, .names = "m", .help = "move it to any place"},
    {ACTION_PACK_FORM, {'p'}, 0, "p", "pack", 3, "p", "the pack's id, title and author"},
    BIND_WORKSHOP(4),
    {ACTION_BACK, {'q', KB_ESCAPE}, 0, "q", "quit", 0, "q Esc", "leave the editor"},
    {0},
};

const Binding easel_keys[] = {
    {ACTION_CURSOR, {KB_LEFT, KB_RIGHT, KB_UP, KB_DOWN}, 4, "←↑↓→", NULL, 0, "arrows", "move the cursor"},
    {ACTION_SELECT, {' ', KB_ENTER}, 0, "space", "paint", 1, "space Enter", "use the tool; on a cell that has its paint, take that off"},
    {ACTION_STROKE, {KB_SHIFT_LEFT, KB_SHIFT_RIGHT, KB_SHIFT_UP, KB_SHIFT_DOWN, 'H', 'L', 'K', 'J'}, 4,
     .names = "Shift+arrow HJKL", .help = "use it along the way, as dragging does"},
    {ACTION_ERASE, {'x', KB_DELETE, KB_BACKSPACE}, .names = "x Del Backspace", .help = "clear the cell, or remove the flower"},
    {ACTION_FILL, {'a'}, .names = "a", .help = "paint the area of like cells; on a pile, add a layer"},
    {ACTION_NEXT_TOOL, {KB_SHIFT_TAB, KB_TAB}, 2, .names = "Tab Shift+Tab", .help = "the next tool; each also has the key that the palette shows"},
    {ACTION_VARY, {'<', '>'}, 2, .names = "< >", .help = "vary the tool's layers, length or direction; so does its key"},
    {ACTION_MIRROR, {'m'}, 0, "m", "mirror", 3, "m", "mirror: across, down, both or off"},
    {ACTION_SHAPE, {'z'}, 0, "z", "size", 3, "z", "have the arrows resize the board; with Shift, or on a pile, they slide it all"},
    {ACTION_PEEL, {'{', '}'}, 2, .names = "{ }", .help = "hide or show a pile's top layers"},
    {ACTION_FINE, {'/'}, .names = "/", .help = "on a pile, step by quarters or by halves"},
    {ACTION_FORM, {'e'}, 0, "e", "rules", 2, "e", "the rules: limits, goals and all other keys"},
    BIND_WORKSHOP(2),
    {ACTION_BACK, {'q', KB_ESCAPE}, 0, "q", "list", 0, "q Esc", "put down, or go to the list of levels"},
    {0},
};

const Binding form_keys[] = {
    {ACTION_CURSOR, {LIST_ARROWS}, 4, "←→", "change", 3, "arrows hjkl", "choose a key; left and right step its value"},
    BIND_LIST_PAGES,
    {ACTION_SELECT, {KB_ENTER, ' '}, 0, "enter", "edit", 1, "Enter space", "type its value; a digit starts that too"},
    {ACTION_ERASE, {'x', KB_DELETE, KB_BACKSPACE}, 0, "x", "reset", 3, "x Del Backspace", "give it its usual value"},
    BIND_WORKSHOP(2),
    {ACTION_BACK, {'q', KB_ESCAPE, 'e'}, 0, "q", "back", 0, "q Esc e", "go back"},
    {0},
};

const Binding prompt_keys[] = {
    {ACTION_SELECT, {KB_ENTER}, .label = "enter", .verb = "done"},
    {ACTION_ERASE, {KB_CONTROL('u')}, .label = "ctrl-u", .verb = "clear", .rank = 1},
    {ACTION_BACK, {KB_ESCAPE}, .label = "esc", .verb = "cancel"},
    {0},
};
/* clang-format on */

const HelpTopic editor_guide[] = {
    {"Paint", "Choose a tool from the palette by its key, and use it with space or the mouse. Most "
              "keys are the characters that a pattern has in the file."},
    {"Set the rules", "A level needs a goal and a limit. Jelly or cakes that you paint count only "
                      "once a goal names them."},
    {"Try it", "The greedy bot plays the level after every change. Test it yourself, or have the "
               "move limit tuned."},
    {"Save", "The file keeps your comments, legends and order of keys. Work that a hang-up cuts "
             "short is offered again."},
    {0},
};
