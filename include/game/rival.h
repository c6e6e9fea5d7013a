/* Whom a duel is played against, as its level describes them. */
#pragma once

#include "board/element.h"
#include "board/image.h"
#include "game/bot_spec.h"

enum { PORTRAIT_SIDE = 12, RIVAL_NAME_SIZE = TEXT_SIZE(24), SPEECH_SIZE = TEXT_SIZE(48) };
enum { CRY_SIZE = TEXT_SIZE(24) };

/* What it says: at the start, well ahead, well behind, when it has won or lost, and as it plays its
 * trick. */
typedef struct {
    char start[SPEECH_SIZE], lead[SPEECH_SIZE], trail[SPEECH_SIZE], win[SPEECH_SIZE],
        loss[SPEECH_SIZE], trick[CRY_SIZE];
} RivalLines;

/* What the level leaves out is zero. The texts are safe to show. */
typedef struct {
    char name[RIVAL_NAME_SIZE];
    BotSpec bot;
    Effect trick;               /* after each of its turns */
    char trick_from[NAME_SIZE]; /* the element from each of which that acts, or "" */
    RivalLines lines;
    Image portrait;
} Rival;
