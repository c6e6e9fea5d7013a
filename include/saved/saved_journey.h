/* A journey as one saved value. It holds its whole history and a copy of its pack, so it goes on
 * and replays whatever becomes of the original. */
#pragma once

#include "expedition/journey.h"

typedef struct {
    Expedition *expedition; /* its own */
    Journey journey;
    uint64_t id;
    int64_t score_to_beat; /* from a friend's code, or 0 */
    int64_t time;          /* of its last change, in seconds since 1970 */
    uint64_t stamp;        /* of its file, when this process last read or wrote that; or 0 */
} SavedJourney;

/* What a list shows of one. */
typedef struct {
    uint64_t id, seed, pack_hash;
    char title[TEXT_SIZE(255)];
    int rank, stage; /* both from 1 */
    JourneyPhase phase;
    int64_t score, time;
} JourneyHead;

static inline bool journey_head_is_under_way(const JourneyHead *head)
{
    return head->phase < JOURNEY_WON;
}

/* Takes over the expedition. */
SavedJourney *saved_journey_new(Expedition *expedition, uint64_t seed, int rank);
void saved_journey_free(SavedJourney *saved); /* NULL is allowed */

cJSON *saved_journey_to_json(const SavedJourney *saved);

/* These list what is wrong. The first then gives NULL; it plays no moves. */
SavedJourney *saved_journey_from_json(const JsonAt *at);
bool journey_head_from_json(const JsonAt *at, JourneyHead *head);
