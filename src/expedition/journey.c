#include "expedition/journey.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/bits.h"
#include "base/memory.h"

enum { RARE_OFFERS = 2 };

/* Each kind of draw at each stage has a generator of its own, so none shifts another. */
typedef enum { DRAW_ROUTES, DRAW_CHARMS, DRAW_PERILS, DRAW_COUNT } Draw;

static Rng rng_for(const Journey *journey, int stage, Draw draw)
{
    return rng_seeded(rng_seeded(journey->seed).state + (uint64_t)stage * DRAW_COUNT + draw);
}

void journey_free(Journey *journey)
{
    for (int i = 0; i < journey->leg_count; i++)
        free(journey->legs[i].moves.items);
    journey->leg_count = 0;
}

int64_t journey_score(const Journey *journey)
{
    int64_t score = 0;
    for (int i = 0; i < journey->leg_count; i++)
        score = MIN(score + journey->legs[i].score, SCORE_MAX);
    return score;
}

int journey_charms(const Journey *journey, int stage, const Change *charms[static STAGE_MAX])
{
    int count = 0;
    for (int i = 0; i < MIN(stage, journey->leg_count); i++)
        if (journey->legs[i].charm != NO_CHARM)
            charms[count++] = &journey->expedition->charms.items[journey->legs[i].charm];
    return count;
}

/* Routes */

static int draw_among(uint64_t set, Rng *rng)
{
    assert(set);
    return (int)bits_nth(set, rng_below(rng, bits_count(set)));
}

static uint64_t without(uint64_t boards, uint64_t unwanted)
{
    return boards & ~unwanted ? boards & ~unwanted : boards;
}

/* None comes a second time before all have come. */
static int peril_at(const Journey *journey, int stage)
{
    const uint64_t all = (UINT64_C(1) << journey->expedition->perils.count) - 1;
    uint64_t met = 0;
    int peril = NO_PERIL;
    for (int each = 0; each <= stage; each++) {
        Rng rng = rng_for(journey, each, DRAW_PERILS);
        met = met == all ? 0 : met;
        peril = draw_among(all & ~met, &rng);
        met |= UINT64_C(1) << peril;
    }
    return peril;
}

void journey_routes(const Journey *journey, Route routes[static ROUTE_COUNT])
{
    const Expedition *expedition = journey->expedition;
    const int stage = journey->leg_count;
    Rng rng = rng_for(journey, stage, DRAW_ROUTES);
    uint64_t played = 0, offered = 0;
    for (int i = 0; i < stage; i++)
        played |= UINT64_C(1) << journey->legs[i].route.board;
    for (Route *route = routes; route < routes + ROUTE_COUNT; route++) {
        const uint64_t boards =
            without(without(expedition->stages.items[stage].boards, offered), played);
        route->board = draw_among(boards, &rng);
        route->deal = rng_next(&rng) >> 32;
        route->peril = NO_PERIL;
        offered |= UINT64_C(1) << route->board;
    }
    if (expedition->perils.count && stage + 1 < expedition->stages.count)
        routes[1].peril = peril_at(journey, stage);
}

void journey_take_route(Journey *journey, int way)
{
    assert(journey->phase == JOURNEY_AT_FORK);
    Route routes[ROUTE_COUNT];
    journey_routes(journey, routes);
    journey->legs[journey->leg_count++] = (Leg){way, routes[way], .charm = NO_CHARM};
    journey->phase = JOURNEY_ON_BOARD;
}

/* Boards */

static bool build(const Journey *journey, Route route, const Change *const changes[], int count,
                  Level *level)
{
    Errors ignored = {0};
    const bool ok =
        expedition_level(journey->expedition, route.board, changes, count, level, &ignored);
    errors_free(&ignored);
    return ok;
}

/* Makes each change that the level can take after those before it. Returns a bit for each other. */
static uint64_t build_in_steps(const Journey *journey, Route route, const Change *const changes[],
                               int count, Level *level)
{
    const Change *kept[1 + RANK_MAX + STAGE_MAX];
    int kept_count = 0;
    uint64_t left_out = 0;
    *level = pack_level(&journey->expedition->pack, (size_t)route.board);
    for (int i = 0; i < count; i++) {
        Level trial;
        kept[kept_count] = changes[i];
        if (build(journey, route, kept, kept_count + 1, &trial)) {
            *level = trial;
            kept_count++;
        } else {
            left_out |= UINT64_C(1) << i;
        }
    }
    return left_out;
}

unsigned journey_level_with(const Journey *journey, int stage, Route route,
                            const Change *const charms[], int count, Level *level)
{
    const Expedition *expedition = journey->expedition;
    const Change *changes[1 + RANK_MAX + STAGE_MAX] = {&expedition->stages.items[stage]};
    int first_charm = 1;
    for (int i = 0; i < journey->rank - 1; i++)
        changes[first_charm++] = &expedition->ranks.items[i];
    if (route.peril != NO_PERIL)
        changes[first_charm++] = &expedition->perils.items[route.peril];
    for (int i = 0; i < count; i++)
        changes[first_charm + i] = charms[i];
    if (build(journey, route, changes, first_charm + count, level))
        return 0;
    return (unsigned)(build_in_steps(journey, route, changes, first_charm + count, level) >>
                      first_charm);
}

unsigned journey_level(const Journey *journey, int stage, Route route, Level *level)
{
    const Change *charms[STAGE_MAX];
    const int count = journey_charms(journey, stage, charms);
    return journey_level_with(journey, stage, route, charms, count, level);
}

void journey_end_board(Journey *journey, bool is_won)
{
    const bool is_last = journey->leg_count == journey->expedition->stages.count;
    journey->phase = !is_won ? JOURNEY_LOST : is_last ? JOURNEY_WON : JOURNEY_AT_CHARMS;
}

void journey_note_move(Journey *journey, Move move, const Game *game)
{
    assert(journey->phase == JOURNEY_ON_BOARD);
    Leg *leg = &journey->legs[journey->leg_count - 1];
    *LIST_APPEND(&leg->moves) = move;
    leg->score = game->score;
    if (game->status != STATUS_PLAYING)
        journey_end_board(journey, game->status == STATUS_WON);
}

size_t journey_replay(const Leg *leg, const Level *level, Game *game)
{
    game_start(game, level, route_deal(leg->route, level), level->boosters);
    size_t played = 0;
    while (played < leg->moves.count && !game_refusal(game, leg->moves.items[played]))
        game_play(game, leg->moves.items[played++], NULL);
    return played;
}

/* Charms */

/* What a place in an offer would like of a charm, from the least important up. */
enum { WISH_FAMILY = 1, WISH_RARITY = 2, WISH_POSSIBLE = 4 };

static bool holds(const Journey *journey, int charm)
{
    for (int i = 0; i < journey->leg_count; i++)
        if (journey->legs[i].charm == charm)
            return true;
    return false;
}

static unsigned wishes_met(const Journey *journey, int index, bool wants_rare, const char *family)
{
    const Change *charm = &journey->expedition->charms.items[index];
    bool has_needs = !charm->need_count;
    for (int i = 0; i < charm->need_count; i++)
        has_needs |= holds(journey, charm->needs[i]);
    if (!has_needs || holds(journey, index))
        return 0;
    return WISH_POSSIBLE | (charm->is_rare == wants_rare ? WISH_RARITY : 0) |
           (*family && strcmp(charm->family, family) == 0 ? WISH_FAMILY : 0);
}

/* One of those that meet the most wishes and are not `offered`, or NO_CHARM. */
static int draw_charm(const Journey *journey, const bool offered[], bool wants_rare,
                      const char *family, Rng *rng)
{
    int best[CHARM_MAX];
    unsigned count = 0, most = WISH_POSSIBLE;
    for (int i = 0; i < journey->expedition->charms.count; i++) {
        const unsigned met = offered[i] ? 0 : wishes_met(journey, i, wants_rare, family);
        count = met > most ? 0 : count;
        most = MAX(most, met);
        if (met == most)
            best[count++] = i;
    }
    return count ? best[rng_below(rng, count)] : NO_CHARM;
}

/* The last on offer is of the family of a charm that is held, so that builds come about. */
int journey_offer(const Journey *journey, int charms[static OFFER_MAX])
{
    const int stage = journey->leg_count - 1;
    Rng rng = rng_for(journey, stage, DRAW_CHARMS);
    const Change *held[STAGE_MAX];
    const unsigned held_count = (unsigned)journey_charms(journey, stage, held);
    const char *family = held_count ? held[rng_below(&rng, held_count)]->family : "";
    const bool had_peril = journey->legs[stage].route.peril != NO_PERIL;
    bool offered[CHARM_MAX] = {0};
    int count = 0;
    for (int i = 0; i < OFFER_MAX; i++) {
        const int charm = draw_charm(journey, offered, had_peril && i < RARE_OFFERS,
                                     i == OFFER_MAX - 1 ? family : "", &rng);
        if (charm != NO_CHARM)
            offered[charms[count++] = charm] = true;
    }
    return count;
}

void journey_take_charm(Journey *journey, int charm)
{
    assert(journey->phase == JOURNEY_AT_CHARMS);
    journey->legs[journey->leg_count - 1].charm = charm;
    journey->phase = JOURNEY_AT_FORK;
}
