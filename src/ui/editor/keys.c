#include "ui/editor/keys.h"

/* A foot that is short of room drops the highest ranks. Rank 1 is for the one chief key. */
/* clang-format off */
#define BIND_SHARED(test_rank) \
    {ACTION_MEND, {KEYS_FOR(EDIT_FIX)}, "fix", 0, .help = "fix what cannot be read of a faulty level"}, \
    {ACTION_TEST, {KEYS_FOR(EDIT_TEST)}, "test", test_rank, .help = "play-test; nothing of it is kept"}, \
    {ACTION_TUNE, {KEYS_FOR(EDIT_TUNE)}, "tune", 7, .help = "tune the difficulty to winRate, or else to 50%"}, \
    {ACTION_UNDO, {KEYS_FOR(EDIT_UNDO)}, "undo", 6, .help = "undo"}, \
    {ACTION_REDO, {KEYS_FOR(EDIT_REDO)}, .help = "redo"}, \
    {ACTION_TURN, {KEYS_FOR(EDIT_LEVEL_BEFORE), KEYS_FOR(EDIT_LEVEL_AFTER)}, .help = "the level before, or after", .span = 2}, \
    {ACTION_SAVE, {KEYS_FOR(EDIT_SAVE)}, "save", 2, .help = "save"}, \
    {ACTION_SAVE_AS, {KEYS_FOR(EDIT_SAVE_AS)}, .help = "save under another name"}, \
    {ACTION_HELP, {KEYS_FOR(EDIT_HELP)}, "help", 0, .help = "help"}

#define BIND_LIST_PAGES \
    {ACTION_PAGE, {KB_PAGE_UP, KB_PAGE_DOWN}, .help = "a page at a time", .span = 2}, \
    {ACTION_EDGE, {KB_HOME, KB_END}, .help = "the first, or the last", .span = 2}

#define BIND_TAKE {ACTION_TAKE, {KEYS_FOR(EDIT_PAINT_WITH)}, "paint", 3, .help = "paint the board with this element"}
#define BIND_DRAW {ACTION_DRAW, {KEYS_FOR(EDIT_DRAW)}, "draw", 3, .help = "draw this element's sprites"}

#define BIND_DIFFICULTY {ACTION_DIFFICULTY, {KEYS_FOR(EDIT_DIFFICULTY)}, "difficulty", 7, .help = "the pack's difficulty curve, and the level's heat map"}

#define LIST_ARROWS ARROW_KEYS, KEYS_FOR(EDIT_LEFT), KEYS_FOR(EDIT_RIGHT), KEYS_FOR(EDIT_UP), KEYS_FOR(EDIT_DOWN)
#define PICTURE_ARROWS ARROW_KEYS, KEYS_FOR(EDIT_CURSOR_LEFT), KEYS_FOR(EDIT_CURSOR_RIGHT), KEYS_FOR(EDIT_CURSOR_UP), KEYS_FOR(EDIT_CURSOR_DOWN)
#define STROKE_KEYS KEYS_FOR(EDIT_STROKE_LEFT), KEYS_FOR(EDIT_STROKE_RIGHT), KEYS_FOR(EDIT_STROKE_UP), KEYS_FOR(EDIT_STROKE_DOWN)
#define LEAVING_KEYS KEYS_FOR(EDIT_BACK), KB_ESCAPE

const Binding level_list_keys[] = {
    {ACTION_CURSOR, {LIST_ARROWS}, .help = "choose a level", .span = 4},
    BIND_LIST_PAGES,
    {ACTION_FIND, {KEYS_FOR(EDIT_FIND)}, .help = "go to a level by its id or title"},
    {ACTION_NEXT_FAULT, {KEYS_FOR(EDIT_NEXT_FAULT)}, .help = "go to the next level with a fault"},
    {ACTION_SELECT, {KB_ENTER, KEYS_FOR(EDIT_SELECT)}, "paint", 1, .help = "paint it"},
    {ACTION_PROPERTIES, {KEYS_FOR(EDIT_PROPERTIES)}, "properties", 4, .help = "its properties: limits, goals and all other keys"},
    {ACTION_ASK_MODE, {KEYS_FOR(EDIT_ADD)}, "add", 3, .help = "add a level after it"},
    {ACTION_COPY, {KEYS_FOR(EDIT_COPY)}, "copy", 4, .help = "copy it"},
    {ACTION_ERASE, {KEYS_FOR(EDIT_DELETE)}, "delete", 4, .help = "delete it"},
    {ACTION_REORDER, {KEYS_FOR(EDIT_MOVE_UP), KEYS_FOR(EDIT_MOVE_DOWN)}, "move", 8, "move it up or down", .span = 2},
    {ACTION_ASK_PLACE, {KEYS_FOR(EDIT_MOVE_TO)}, .help = "move it to any place"},
    {ACTION_PACK_PROPERTIES, {KEYS_FOR(EDIT_PACK)}, "pack", 5, .help = "the pack's id, title and author"},
    BIND_DIFFICULTY,
    BIND_SHARED(6),
    {ACTION_BACK, {LEAVING_KEYS}, "quit", 0, .help = "leave the editor"},
    {0},
};

const Binding paint_screen_keys[] = {
    {ACTION_CURSOR, {PICTURE_ARROWS}, NULL, 0, "move the cursor", 4, "←↑↓→"},
    {ACTION_SELECT, {KEYS_FOR(EDIT_SELECT), KB_ENTER}, "paint", 1, .help = "use the tool; on a cell that has its paint, take that off"},
    {ACTION_STROKE, {STROKE_KEYS},
     .help = "use it along the way, as dragging does", .span = 4},
    {ACTION_ERASE, {KEYS_FOR(EDIT_ERASE)}, .help = "clear the cell, or remove the flower"},
    {ACTION_FILL, {KEYS_FOR(EDIT_FILL)}, .help = "paint the area of like cells; on a pile, add a layer"},
    {ACTION_NEXT_TOOL, {KEYS_FOR(EDIT_TOOL_BEFORE), KEYS_FOR(EDIT_TOOL_AFTER)}, .help = "the tool before, or the next; each also has the key that the palette shows", .span = 2},
    {ACTION_PAGE, {KB_PAGE_UP, KB_PAGE_DOWN}, .help = "another page of tools", .span = 2},
    {ACTION_VARY, {KEYS_FOR(EDIT_LESS), KEYS_FOR(EDIT_MORE)}, .help = "vary the tool's layers, length or direction; so does its key", .span = 2},
    {ACTION_MIRROR, {KEYS_FOR(EDIT_MIRROR)}, "mirror", 5, .help = "mirror: across, down, both or off"},
    {ACTION_SHAPE, {KEYS_FOR(EDIT_SIZE)}, "size", 5, .help = "have the arrows resize the board; with Shift, or on a pile, they slide it all"},
    {ACTION_PEEL, {KEYS_FOR(EDIT_HIDE_LAYER), KEYS_FOR(EDIT_SHOW_LAYER)}, .help = "hide or show a pile's top layers", .span = 2},
    {ACTION_FINE, {KEYS_FOR(EDIT_FINE)}, .help = "on a pile, step by quarters or by halves"},
    {ACTION_PROPERTIES, {KEYS_FOR(EDIT_PROPERTIES)}, "properties", 4, .help = "the properties: limits, goals and all other keys"},
    {ACTION_ELEMENTS, {KEYS_FOR(EDIT_ELEMENTS)}, "elements", 4, .help = "invent an element, or take one from the library"},
    BIND_DIFFICULTY,
    BIND_SHARED(4),
    {ACTION_BACK, {LEAVING_KEYS}, "list", 0, .help = "put down, or go to the list of levels"},
    {0},
};

const Binding properties_keys[] = {
    {ACTION_CURSOR, {LIST_ARROWS}, "change", 5, "choose a key; left and right step its value", 4, "←→"},
    BIND_LIST_PAGES,
    {ACTION_SELECT, {KB_ENTER, KEYS_FOR(EDIT_SELECT)}, "edit", 1, .help = "type its value; a digit starts that too"},
    {ACTION_ERASE, {KEYS_FOR(EDIT_ERASE)}, "reset", 5, .help = "give it its usual value"},
    BIND_DRAW,
    BIND_TAKE,
    BIND_SHARED(4),
    {ACTION_BACK, {LEAVING_KEYS, KEYS_FOR(EDIT_PROPERTIES)}, "back", 0, .help = "go back"},
    {0},
};

const Binding entry_list_keys[] = {
    {ACTION_CURSOR, {LIST_ARROWS}, .help = "choose one", .span = 4},
    BIND_LIST_PAGES,
    {ACTION_SELECT, {KB_ENTER, KEYS_FOR(EDIT_SELECT)}, "edit", 1, .help = "open its keys"},
    {ACTION_ADD, {KEYS_FOR(EDIT_ADD)}, "add", 3, .help = "add a new one"},
    {ACTION_COPY, {KEYS_FOR(EDIT_COPY)}, "copy", 4, .help = "add a copy of it"},
    {ACTION_RENAME, {KEYS_FOR(EDIT_RENAME)}, "rename", 4, .help = "rename it, wherever the level uses it"},
    {ACTION_ERASE, {KEYS_FOR(EDIT_DELETE)}, "delete", 4, .help = "delete it, and every use of it"},
    {ACTION_REORDER, {KEYS_FOR(EDIT_MOVE_UP), KEYS_FOR(EDIT_MOVE_DOWN)}, "move", 4, "move a drop or a trigger up or down", .span = 2},
    BIND_DRAW,
    BIND_TAKE,
    BIND_SHARED(7),
    {ACTION_BACK, {LEAVING_KEYS}, "back", 0, .help = "go back"},
    {0},
};

const Binding sprite_screen_keys[] = {
    {ACTION_CURSOR, {PICTURE_ARROWS}, NULL, 0, "move the cursor", 4, "←↑↓→"},
    {ACTION_SELECT, {KEYS_FOR(EDIT_SELECT), KB_ENTER}, "draw", 1, .help = "use the ink; on a pixel that has it, take it off"},
    {ACTION_STROKE, {STROKE_KEYS},
     .help = "use it along the way, as dragging does", .span = 4},
    {ACTION_FILL, {KEYS_FOR(EDIT_FILL)}, .help = "fill the area of like pixels"},
    {ACTION_ERASE, {KEYS_FOR(EDIT_ERASE)}, .help = "clear the pixel"},
    {ACTION_CLEAR, {KEYS_FOR(EDIT_CLEAR)}, "clear", 5, .help = "clear them all"},
    {ACTION_NEXT_TOOL, {KEYS_FOR(EDIT_TOOL_BEFORE), KEYS_FOR(EDIT_TOOL_AFTER)}, .help = "the ink before, or the next; each also has the key beside it", .span = 2},
    {ACTION_CHOOSE_COLOR, {KEYS_FOR(EDIT_COLOR)}, "colour", 3, .help = "have the arrows choose the ink's colour"},
    {ACTION_ASK_GLYPH, {KEYS_FOR(EDIT_GLYPH)}, .help = "type the glyph"},
    {ACTION_MIRROR, {KEYS_FOR(EDIT_MIRROR)}, "mirror", 5, .help = "mirror: across, down, both or off"},
    {ACTION_SHAPE, {KEYS_FOR(EDIT_SIZE)}, "size", 4, .help = "the sprite for medium tiles, or for large ones"},
    BIND_TAKE,
    BIND_SHARED(7),
    {ACTION_BACK, {LEAVING_KEYS}, "back", 0, .help = "go back"},
    {0},
};

const Binding difficulty_keys[] = {
    {ACTION_CURSOR, {LIST_ARROWS}, .help = "choose a level", .span = 4},
    BIND_LIST_PAGES,
    {ACTION_NEXT_BOT, {KEYS_FOR(EDIT_BOT)}, "bot", 1, .help = "change the level's winRateBot: greedy, casual or random"},
    BIND_SHARED(6),
    {ACTION_BACK, {LEAVING_KEYS, KEYS_FOR(EDIT_DIFFICULTY)}, "back", 0, .help = "go back"},
    {0},
};
/* clang-format on */

const HelpTopic editor_guide[] = {
    {"Paint",
     "Choose a tool from the palette by its key, and use it with {editSelect} or the mouse. Most "
     "keys are the characters that a pattern has in the file."},
    {"Set the properties", "A level needs a goal and a limit. Jelly or cakes that you paint count "
                           "only once a goal names them."},
    {"Invent", "{editElements} lists the elements: obstacles and treasures of your own, and ready "
               "ones from the library. Add one, set its keys, draw it with {editDraw}, and paint "
               "with it after {editPaintWith}."},
    {"Try it",
     "A bot plays the level after every change, and {editDifficulty} shows where it fails. "
     "Test it yourself, or have the move limit tuned."},
    {"Save", "The file keeps your comments, legends and order of keys. Work that a hang-up cuts "
             "short is offered again."},
    {0},
};
