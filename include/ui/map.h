/* A pack's levels as stops on a road that runs from left to right through its world. */
#pragma once

#include "format/world.h"
#include "play/campaign.h"
#include "ui/list.h"

typedef struct {
    const Pack *pack;
    const World *world;
    Standing standing;
    List *stops; /* the selection, and how far the road has scrolled */
} Map;

/* A click on a level sends this, with the level's place in the pack. */
enum { ACTION_PICK_LEVEL = ACTION_OWN };

void map_draw(const Map *map, App *app, Rect rect);
