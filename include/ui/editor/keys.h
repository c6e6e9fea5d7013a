/* The keys of the editor's screens. */
#pragma once

#include "ui/help.h"

enum {
    /* On every screen; editor_ui_act carries them out. */
    ACTION_STAY = ACTION_OWN, /* an answer that asks for nothing */
    ACTION_SAVE,
    ACTION_OVERWRITE,
    ACTION_SAVED,
    ACTION_TEST,
    ACTION_TUNE,
    ACTION_MEND,
    ACTION_TURN, /* to another level: 0 back, 1 on */

    ACTION_PROPERTIES,
    ACTION_DIFFICULTY,
    ACTION_NEXT_BOT,
    ACTION_ERASE, /* a cell, a flower, a key's value or a level */

    /* The list of levels */
    ACTION_PACK_PROPERTIES,
    ACTION_ASK_MODE,
    ACTION_ADD, /* a ModeId */
    ACTION_COPY,
    ACTION_REORDER, /* 0 up, 1 down */
    ACTION_ASK_PLACE,
    ACTION_FIND,
    ACTION_NEXT_FAULT,
    ACTION_RECOVER,
    ACTION_DISCARD,
    ACTION_SAVE_AND_LEAVE,
    ACTION_DISCARD_AND_LEAVE,

    /* The paint screen */
    ACTION_STROKE, /* a Direction */
    ACTION_FILL,
    ACTION_TOOL,      /* its place in the palette */
    ACTION_NEXT_TOOL, /* 0 back, 1 on, as for the next */
    ACTION_VARY,
    ACTION_MIRROR,
    ACTION_SHAPE,
    ACTION_PEEL, /* 0 hides a layer, 1 shows one */
    ACTION_FINE,
    ACTION_ELEMENTS,

    /* Elements, sources, drops and triggers */
    ACTION_RENAME,
    ACTION_DRAW,
    ACTION_TAKE, /* an element, to paint with */

    /* The sprite screen */
    ACTION_CLEAR,
    ACTION_CHOOSE_COLOR,
    ACTION_SET_COLOR, /* of the 256 */
    ACTION_ASK_GLYPH,
};

extern const Binding level_list_keys[], paint_screen_keys[], properties_keys[], entry_list_keys[],
    sprite_screen_keys[], difficulty_keys[];

/* What the help says beside them. */
extern const HelpTopic editor_guide[];
