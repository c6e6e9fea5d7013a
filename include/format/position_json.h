/* The parts of a position, for records and for each mode's own file. */
#pragma once

#include "game/mode.h"
#include "json/table.h"

/* What a mode adds to the keys that all positions have. */
typedef struct {
    /* Adds what a player sees, for `run --json`. */
    void (*show)(const Game *game, cJSON *position);

    /* For records: fields of a Game, holding all of the mode's state that game_resume does not work
     * out. They are read into a game that has its level, and is otherwise zero. */
    JsonTable kept;
} PositionPart;

#define DECLARE_POSITION(ID, name) extern const PositionPart name##_position;
EACH_MODE(DECLARE_POSITION)

/* The board of a Game, as "cells": a field's type, and a `show`. */
extern const JsonType position_cells_type;
void position_show_cells(const Game *game, cJSON *position);

/* Everything that the game needs to go on. */
cJSON *position_to_json(const Game *game);

/* Reads that back, and refuses what no game of the level can be. */
bool position_from_json(const JsonAt *at, const Level *level, Game *game);

const PositionPart *position_part(const Level *level);

/* Whether two games of one level are in the same position, with the same generator. */
bool position_equal(const Game *a, const Game *b);
