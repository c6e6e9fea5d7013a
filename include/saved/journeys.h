/* The files of the player's journeys: all that are under way, and the latest that have ended. */
#pragma once

#include "saved/saved_journey.h"

enum { ENDED_JOURNEYS_KEPT = 10 };

/* NULL if there is none with that id. */
SavedJourney *journeys_load(uint64_t id, Errors *notices);

/* Whether another window has saved or discarded it since this one did. */
bool journeys_is_stale(const SavedJourney *saved);

/* Returns whether nothing is left to save, which is also so of a stale one. */
bool journeys_save(SavedJourney *saved, Errors *notices);
void journeys_discard(uint64_t id, Errors *notices);

typedef struct {
    JourneyHead *items;
    size_t count, capacity;
} JourneyHeads;

/* Those under way and then those that have ended, each the latest first. Free the items. */
JourneyHeads journeys_list(Errors *notices);

/* Whether one that is under way was played after every saved game. Reads only that one. */
bool journeys_latest(JourneyHead *head, Errors *notices);

/* Reads none of them. */
size_t journeys_count_under_way(void);
