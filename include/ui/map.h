/* A pack's levels as stops on a path that winds down the screen. */
#pragma once

#include "play/campaign.h"
#include "ui/list.h"

/* Starts as {0}. */
typedef struct {
    List rows;
    int columns; /* as last drawn */
} Map;

/* A click on a level sends this, with the level's place in the pack. */
enum { ACTION_PICK_LEVEL = ACTION_OWN };

void map_draw(Map *map, App *app, Rect rect, const Pack *pack, Standing standing, int selected);

/* The level that is selected after an intent that lists take. */
int map_step(Map *map, Intent intent, int selected, int count);
