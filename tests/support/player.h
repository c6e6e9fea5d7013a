/* Plays swap through the terminal, keeping a game of its own to know what the screen must show. */
#pragma once

#include "bot/bot.h"
#include "support/pty.h"
#include "support/scratch.h"
#include "view/geometry.h"

/* A level that goes on. */
#define LONG_LEVEL                                                                                 \
    "{\"title\": \"Long Haul\", \"seed\": 7, \"moveLimit\": 888, \"targetScore\": 9e8}"

typedef struct {
    Level level;
    const char *path; /* of the level's file */
    Game history[64]; /* the last is the game as it stands */
    int moves;
    BotKind bot; /* greedy, unless changed */
} Player;

/* Writes a level with a seed and no holes into the scratch folder. Lasts until player_free. */
Player *player_new(const char *json);
void player_free(Player *player);

const Game *player_game(const Player *player);

/* Plays the bot's choice in the player's own game alone. */
Move player_think(Player *player);

/* Goes to a swap's first cell and picks it up. Returns the arrow that would make the swap. */
const char *player_reach(Pty *pty, Move move);

/* Makes a swap with the arrows and space. */
void player_type(Pty *pty, Move move);

/* Thinks, types, and waits for the score to show it. */
void player_move(Player *player, Pty *pty);

/* Presses u, and waits likewise. */
void player_undo(Player *player, Pty *pty);

/* Waits for the screen to show the player's game. */
void player_expect(const Player *player, Pty *pty);

/* Waits for the board, and ends any animation on it. */
void player_settle(Pty *pty);

/* The middle of a cell on a screen of 80 by 24. */
Point player_point(const Player *player, Spot spot);

/* The XDG_STATE_HOME of a scratch_test, for PtyOptions. */
#define SCRATCH_HOME scratch_path("state")
