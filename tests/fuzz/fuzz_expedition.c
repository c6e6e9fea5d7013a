/* The input stands as an expedition or as a saved journey. What loads can be played, saved and read
 * back the same. */
#include "expedition/signs.h"
#include "format/expedition_check.h"
#include "format/expedition_json.h"
#include "fuzz/harness.h"
#include "play/journey_session.h"

static SavedJourney *load(const char *text, size_t size, Rng *rng, Errors *errors)
{
    cJSON *json = json_parse(text, size, "p.json", errors);
    const JsonAt at = json_root(json, errors);
    const bool is_saved = json_member(json, "legs");
    SavedJourney *saved = is_saved ? saved_journey_from_json(&at) : NULL;
    Expedition *expedition = json && !is_saved ? expedition_parse(text, "p.json", errors) : NULL;
    cJSON_Delete(json);
    if (expedition && expedition_try_changes(expedition, "p.json", errors))
        return saved_journey_new(expedition, rng_next(rng), expedition_rank_count(expedition));
    expedition_free(expedition);
    return saved;
}

/* Boards are won for it, so that it comes by charms. */
static void step(JourneySession *session, Rng *rng)
{
    Journey *journey = &session->saved->journey;
    int offer[OFFER_MAX];
    Signs signs[STAGE_MAX];
    if (journey->phase == JOURNEY_AT_FORK) {
        journey_session_take_route(session, (int)rng_below(rng, ROUTE_COUNT));
    } else if (journey->phase == JOURNEY_AT_CHARMS) {
        journey_session_take_charm(session, journey_offer(journey, offer) ? offer[0] : NO_CHARM);
    } else if (journey->phase == JOURNEY_ON_BOARD) {
        signs_find(journey, &session->level, signs);
        if (session->game.move_count)
            assert_null(journey_session_play(session, game_move(&session->game, 0), NULL));
        journey_end_board(journey, true);
    }
}

void fuzz_one(const char *text, size_t size, Rng *rng)
{
    Errors errors = {0};
    SavedJourney *saved = load(text, size, rng, &errors);
    assert_told(saved, &errors);
    if (!saved)
        return;
    const Changes *charms = &saved->expedition->charms;
    for (int i = 0; i < charms->count; i++) {
        assert_harmless(charms->items[i].name);
        assert_harmless(charms->items[i].text);
    }
    Progress *progress = progress_load(&errors);
    JourneySession *session = journey_session_open(progress, saved);
    for (unsigned steps = 1 + rng_below(rng, 6); steps; steps--)
        step(session, rng);
    const char *written = scratch_keep(json_line(saved_journey_to_json(saved)));
    SavedJourney *again = load(written, strlen(written), rng, &errors);
    assert_string_equal(packs_lines(&errors), "");
    assert_string_equal(scratch_keep(json_line(saved_journey_to_json(again))), written);
    saved_journey_free(again);
    journey_session_close(session);
    progress_free(progress);
}
