/* A journey: one run of an expedition. Its seed, its rank and its legs are its whole history, and
 * all that it offers follows from those. */
#pragma once

#include "format/expedition.h"
#include "game/game.h"

enum { ROUTE_COUNT = 2, OFFER_MAX = 3, NO_CHARM = -1, NO_PERIL = -1 };

/* A board of the expedition's, its peril and its deal. */
typedef struct {
    int board, peril;
    uint64_t deal;
} Route;

static inline uint64_t route_deal(Route route, const Level *level)
{
    return level->has_seed ? level->seed : route.deal;
}

/* One stage of a journey, as it was played. */
typedef struct {
    int way; /* which of the two routes */
    Route route;
    MoveList moves;
    int64_t score;
    int charm; /* taken after it */
} Leg;

typedef enum {
    JOURNEY_AT_FORK,
    JOURNEY_ON_BOARD,
    JOURNEY_AT_CHARMS,
    JOURNEY_WON,
    JOURNEY_LOST,
} JourneyPhase;

/* Starts with the first three members set. The expedition must outlive it. */
typedef struct Journey {
    const Expedition *expedition;
    uint64_t seed;
    int rank; /* from 1 */
    JourneyPhase phase;
    Leg legs[STAGE_MAX];
    int leg_count;
} Journey;

void journey_free(Journey *journey);

/* The stage that it has come to or ended at, from 0. */
static inline int journey_stage(const Journey *journey)
{
    return journey->leg_count - (journey->phase != JOURNEY_AT_FORK);
}

static inline bool journey_has_ended(const Journey *journey)
{
    return journey->phase >= JOURNEY_WON;
}

/* That of all its boards. */
int64_t journey_score(const Journey *journey);

/* Lists the charms that were taken before a stage, and returns how many there are. */
int journey_charms(const Journey *journey, int stage, const Change *charms[static STAGE_MAX]);

/* At a fork. The second route has a peril, unless the stage is the last. */
void journey_routes(const Journey *journey, Route routes[static ROUTE_COUNT]);
void journey_take_route(Journey *journey, int way);

/* The level of a route at a stage, with those charms. A change that the board cannot take is left
 * out: the result has a bit for each charm that is. */
unsigned journey_level_with(const Journey *journey, int stage, Route route,
                            const Change *const charms[], int count, Level *level);

/* The same with the charms that were taken before that stage. */
unsigned journey_level(const Journey *journey, int stage, Route route, Level *level);

/* On a board: takes note of a move, and of the game that it led to. */
void journey_note_move(Journey *journey, Move move, const Game *game);

/* Deals a leg on `level`, which is its own, and plays its moves while they are legal. Returns how
 * many it played. */
size_t journey_replay(const Leg *leg, const Level *level, Game *game);

/* After a board that was won: lists the charms on offer, and returns how many. */
int journey_offer(const Journey *journey, int charms[static OFFER_MAX]);
void journey_take_charm(Journey *journey, int charm); /* or NO_CHARM */

/* For a board that has just ended. */
void journey_end_board(Journey *journey, bool is_won);
