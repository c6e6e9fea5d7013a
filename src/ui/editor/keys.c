#include "ui/editor/keys.h"

/* These keys are fixed: the palette takes most others, as a pattern has them in the file. */

/* clang-format off */
#define BIND_SHARED(test_rank) \
    {ACTION_MEND, {'F'}, "fix", 0, .help = "fix what cannot be read of a faulty level"}, \
    {ACTION_TEST, {'t'}, "test", test_rank, .help = "play-test; nothing of it is kept"}, \
    {ACTION_TUNE, {'T'}, "tune", 5, .help = "tune the difficulty to winRate, or else to 50%"}, \
    {ACTION_UNDO, {'u'}, "undo", 4, .help = "undo"}, \
    {ACTION_REDO, {'U'}, .help = "redo"}, \
    {ACTION_TURN, {'[', ']'}, .help = "the level before, or after", .span = 2}, \
    {ACTION_SAVE, {'s', KB_CONTROL('s')}, "save", 1, .help = "save"}, \
    {ACTION_SAVE_AS, {'S'}, .help = "save under another name"}, \
    {ACTION_HELP, {'?'}, "help", 0, .help = "help"}

#define BIND_LIST_PAGES \
    {ACTION_PAGE, {KB_PAGE_UP, KB_PAGE_DOWN}, .help = "a page at a time", .span = 2}, \
    {ACTION_EDGE, {KB_HOME, KB_END}, .help = "the first, or the last", .span = 2}

#define BIND_TAKE {ACTION_TAKE, {'p'}, "paint", 1, .help = "paint the board with this element"}
#define BIND_DRAW {ACTION_DRAW, {'d'}, "draw", 1, .help = "draw this element's sprites"}

#define BIND_DIFFICULTY {ACTION_DIFFICULTY, {'D'}, "difficulty", 5, .help = "the pack's difficulty curve, and the level's heat map"}

#define LIST_ARROWS ARROW_KEYS, 'h', 'l', 'k', 'j'

const Binding level_list_keys[] = {
    {ACTION_CURSOR, {LIST_ARROWS}, .help = "choose a level", .span = 4},
    BIND_LIST_PAGES,
    {ACTION_FIND, {'/'}, .help = "go to a level by its id or title"},
    {ACTION_NEXT_FAULT, {'!'}, .help = "go to the next level with a fault"},
    {ACTION_SELECT, {KB_ENTER, ' '}, "paint", 1, .help = "paint it"},
    {ACTION_PROPERTIES, {'e'}, "properties", 2, .help = "its properties: limits, goals and all other keys"},
    {ACTION_ASK_MODE, {'a'}, "add", 1, .help = "add a level after it"},
    {ACTION_COPY, {'c'}, "copy", 2, .help = "copy it"},
    {ACTION_ERASE, {'x', KB_DELETE}, "delete", 2, .help = "delete it"},
    {ACTION_REORDER, {KB_SHIFT_UP, KB_SHIFT_DOWN, 'K', 'J'}, "move", 6, "move it up or down", 2, "K J"},
    {ACTION_ASK_PLACE, {'m'}, .help = "move it to any place"},
    {ACTION_PACK_PROPERTIES, {'p'}, "pack", 3, .help = "the pack's id, title and author"},
    BIND_DIFFICULTY,
    BIND_SHARED(4),
    {ACTION_BACK, {'q', KB_ESCAPE}, "quit", 0, .help = "leave the editor"},
    {0},
};

const Binding paint_screen_keys[] = {
    {ACTION_CURSOR, {ARROW_KEYS}, NULL, 0, "move the cursor", 4, "←↑↓→"},
    {ACTION_SELECT, {' ', KB_ENTER}, "paint", 1, .help = "use the tool; on a cell that has its paint, take that off"},
    {ACTION_STROKE, {KB_SHIFT_LEFT, KB_SHIFT_RIGHT, KB_SHIFT_UP, KB_SHIFT_DOWN, 'H', 'L', 'K', 'J'},
     .help = "use it along the way, as dragging does", .span = 4},
    {ACTION_ERASE, {'x', KB_DELETE, KB_BACKSPACE}, .help = "clear the cell, or remove the flower"},
    {ACTION_FILL, {'a'}, .help = "paint the area of like cells; on a pile, add a layer"},
    {ACTION_NEXT_TOOL, {KB_SHIFT_TAB, KB_TAB}, .help = "the next tool; each also has the key that the palette shows", .span = 2},
    {ACTION_PAGE, {KB_PAGE_UP, KB_PAGE_DOWN}, .help = "another page of tools", .span = 2},
    {ACTION_VARY, {'<', '>'}, .help = "vary the tool's layers, length or direction; so does its key", .span = 2},
    {ACTION_MIRROR, {'m'}, "mirror", 3, .help = "mirror: across, down, both or off"},
    {ACTION_SHAPE, {'z'}, "size", 3, .help = "have the arrows resize the board; with Shift, or on a pile, they slide it all"},
    {ACTION_PEEL, {'{', '}'}, .help = "hide or show a pile's top layers", .span = 2},
    {ACTION_FINE, {'/'}, .help = "on a pile, step by quarters or by halves"},
    {ACTION_PROPERTIES, {'e'}, "properties", 2, .help = "the properties: limits, goals and all other keys"},
    {ACTION_ELEMENTS, {'E'}, "elements", 2, .help = "invent an element, or take one from the library"},
    BIND_DIFFICULTY,
    BIND_SHARED(2),
    {ACTION_BACK, {'q', KB_ESCAPE}, "list", 0, .help = "put down, or go to the list of levels"},
    {0},
};

const Binding properties_keys[] = {
    {ACTION_CURSOR, {LIST_ARROWS}, "change", 3, "choose a key; left and right step its value", 4, "←→"},
    BIND_LIST_PAGES,
    {ACTION_SELECT, {KB_ENTER, ' '}, "edit", 1, .help = "type its value; a digit starts that too"},
    {ACTION_ERASE, {'x', KB_DELETE, KB_BACKSPACE}, "reset", 3, .help = "give it its usual value"},
    BIND_DRAW,
    BIND_TAKE,
    BIND_SHARED(2),
    {ACTION_BACK, {'q', KB_ESCAPE, 'e'}, "back", 0, .help = "go back"},
    {0},
};

const Binding entry_list_keys[] = {
    {ACTION_CURSOR, {LIST_ARROWS}, .help = "choose one", .span = 4},
    BIND_LIST_PAGES,
    {ACTION_SELECT, {KB_ENTER, ' '}, "edit", 1, .help = "open its keys"},
    {ACTION_ADD, {'a'}, "add", 1, .help = "add a new one"},
    {ACTION_COPY, {'c'}, "copy", 2, .help = "add a copy of it"},
    {ACTION_RENAME, {'r'}, "rename", 2, .help = "rename it, wherever the level uses it"},
    {ACTION_ERASE, {'x', KB_DELETE}, "delete", 2, .help = "delete it, and every use of it"},
    {ACTION_REORDER, {KB_SHIFT_UP, KB_SHIFT_DOWN, 'K', 'J'}, "move", 2, "move a drop or a trigger up or down", 2, "K J"},
    BIND_DRAW,
    BIND_TAKE,
    BIND_SHARED(5),
    {ACTION_BACK, {'q', KB_ESCAPE}, "back", 0, .help = "go back"},
    {0},
};

const Binding sprite_screen_keys[] = {
    {ACTION_CURSOR, {ARROW_KEYS}, NULL, 0, "move the cursor", 4, "←↑↓→"},
    {ACTION_SELECT, {' ', KB_ENTER}, "draw", 1, .help = "use the ink; on a pixel that has it, take it off"},
    {ACTION_STROKE, {KB_SHIFT_LEFT, KB_SHIFT_RIGHT, KB_SHIFT_UP, KB_SHIFT_DOWN, 'H', 'L', 'K', 'J'},
     .help = "use it along the way, as dragging does", .span = 4},
    {ACTION_FILL, {'a'}, .help = "fill the area of like pixels"},
    {ACTION_ERASE, {'x', KB_DELETE, KB_BACKSPACE}, .help = "clear the pixel"},
    {ACTION_CLEAR, {'X'}, "clear", 3, .help = "clear them all"},
    {ACTION_NEXT_TOOL, {KB_SHIFT_TAB, KB_TAB}, .help = "the next ink; each also has the key beside it", .span = 2},
    {ACTION_CHOOSE_COLOR, {'c'}, "colour", 1, .help = "have the arrows choose the ink's colour"},
    {ACTION_ASK_GLYPH, {'g'}, .help = "type the glyph"},
    {ACTION_MIRROR, {'m'}, "mirror", 3, .help = "mirror: across, down, both or off"},
    {ACTION_SHAPE, {'z'}, "size", 2, .help = "the sprite for medium tiles, or for large ones"},
    BIND_TAKE,
    BIND_SHARED(5),
    {ACTION_BACK, {'q', KB_ESCAPE}, "back", 0, .help = "go back"},
    {0},
};

const Binding difficulty_keys[] = {
    {ACTION_CURSOR, {LIST_ARROWS}, .help = "choose a level", .span = 4},
    BIND_LIST_PAGES,
    {ACTION_NEXT_BOT, {'b'}, "bot", 1, .help = "change the level's winRateBot: greedy, casual or random"},
    {ACTION_HELP, {'?'}, "help", 0, .help = "help"},
    {ACTION_BACK, {'q', KB_ESCAPE, 'D'}, "back", 0, .help = "go back"},
    {0},
};
/* clang-format on */

const HelpTopic editor_guide[] = {
    {"Paint", "Choose a tool from the palette by its key, and use it with space or the mouse. Most "
              "keys are the characters that a pattern has in the file."},
    {"Set the properties",
     "A level needs a goal and a limit. Jelly or cakes that you paint count only "
     "once a goal names them."},
    {"Invent", "E lists the elements: obstacles and treasures of your own, and ready ones from the "
               "library. Add one, set its keys, draw it with d, and paint with it after p."},
    {"Try it", "A bot plays the level after every change, and D shows where it fails. Test it "
               "yourself, or have the move limit tuned."},
    {"Save", "The file keeps your comments, legends and order of keys. Work that a hang-up cuts "
             "short is offered again."},
    {0},
};
