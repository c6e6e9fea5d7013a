/* Whom a duel is played against, as its level describes them. */
#pragma once

#include "board/element.h"
#include "board/image.h"
#include "game/bot_spec.h"

enum { PORTRAIT_SIDE = 12, OPPONENT_NAME_SIZE = TEXT_SIZE(24), SPEECH_SIZE = TEXT_SIZE(48) };

/* What it says: at the start, well ahead, well behind, and when it has won or lost. */
typedef struct {
    char start[SPEECH_SIZE], lead[SPEECH_SIZE], trail[SPEECH_SIZE], win[SPEECH_SIZE],
        loss[SPEECH_SIZE];
} OpponentLines;

/* What the level leaves out is zero. The texts are safe to show. */
typedef struct {
    char name[OPPONENT_NAME_SIZE];
    BotSpec bot;
    Effect trick; /* after each of its turns */
    OpponentLines lines;
    Image portrait;
} Opponent;
