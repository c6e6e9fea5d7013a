#include "play/journey_session.h"

#include <stdlib.h>
#include <time.h>

#include "base/entropy.h"
#include "base/memory.h"
#include "format/installed_packs.h"
#include "modes/modes.h"
#include "play/game_stats.h"
#include "saved/state_file.h"

/* Ranks. The progress keeps each as a level of the pack. */

typedef struct {
    char text[16];
} RankId;

static RankId rank_id(int rank)
{
    RankId id;
    snprintf(id.text, sizeof id.text, RANK_ID_START "%d", rank);
    return id;
}

const LevelProgress *rank_progress(const Progress *progress, const Expedition *expedition, int rank)
{
    return progress_of_level(progress, expedition->pack.key.text, rank_id(rank).text);
}

int rank_highest_open(const Progress *progress, const Expedition *expedition)
{
    const int count = expedition_rank_count(expedition);
    int won = count;
    while (won > 0 && !rank_progress(progress, expedition, won)->stars)
        won--;
    return MIN(won + 1, count);
}

static void add_to_progress(JourneySession *session)
{
    const SavedJourney *saved = session->saved;
    const Journey *journey = &saved->journey;
    const int was_open = rank_highest_open(session->progress, saved->expedition);
    Level rank = mode_default_level(MODE_SWAP);
    stpcpy(rank.id, rank_id(journey->rank).text);
    progress_add(session->progress,
                 &(Achievement){.pack_key = saved->expedition->pack.key.text,
                                .level = &rank,
                                .stars = journey->phase == JOURNEY_WON,
                                .score = {journey_score(journey), saved->time, .game = saved->id}});
    const bool is_built_in = strcmp(saved->expedition->pack.key.text, EXPEDITION_PACK_ID) == 0;
    stats_note(&session->stats, STAT_EXPEDITIONS, 1);
    stats_note(&session->stats, STAT_FRIENDS_BEATEN,
               saved->score_to_beat && journey_score(journey) > saved->score_to_beat);
    if (is_built_in && journey->phase == JOURNEY_WON)
        stats_note(&session->stats, STAT_EXPEDITION_RANK, journey->rank);
    progress_announce(session->progress, (EndedGame){.journey = journey});
    session->opened_rank = rank_highest_open(session->progress, saved->expedition) > was_open;
}

/* Saving */

static void note_change(JourneySession *session)
{
    session->saved->time = MAX(time(NULL), 0);
    session->is_unsaved = true;
}

static void save_stats(JourneySession *session)
{
    progress_add_stats(session->progress, &session->stats);
    session->stats = (Stats){0};
}

static bool retry(void *saved)
{
    return !state_file_is_locked() && journeys_save(saved, NULL);
}

static void free_saved(void *saved)
{
    saved_journey_free(saved);
}

/* A crash between the two leaves the last move to be made again, and the progress lists no journey
 * twice. */
void journey_session_save(JourneySession *session)
{
    if (!session->is_unsaved)
        return;
    session->is_unsaved = false;
    Backlog *backlog = progress_backlog(session->progress);
    Errors *notices = session->has_failed ? NULL : progress_notices(session->progress);
    if (journey_has_ended(&session->saved->journey))
        add_to_progress(session);
    if (session->saved->journey.phase != JOURNEY_ON_BOARD)
        save_stats(session);
    session->has_failed = !journeys_save(session->saved, notices);
    backlog_remove(backlog, session->saved);
    if (session->has_failed)
        backlog_add(backlog, (PendingSave){session->saved, retry, NULL});
}

/* Opening and closing */

/* Where the rules have changed since its moves were made, a board goes on from the last that is
 * still legal. */
static void deal_last_leg(JourneySession *session)
{
    Journey *journey = &session->saved->journey;
    if (!journey->leg_count)
        return;
    Leg *leg = &journey->legs[journey->leg_count - 1];
    journey_level(journey, journey->leg_count - 1, leg->route, &session->level);
    const size_t played = journey_replay(leg, &session->level, &session->game);
    if (journey->phase != JOURNEY_ON_BOARD)
        return;
    leg->moves.count = played;
    leg->score = session->game.score;
    if (session->game.status != STATUS_PLAYING) {
        journey_end_board(journey, session->game.status == STATUS_WON);
        note_change(session);
    }
}

JourneySession *journey_session_open(Progress *progress, SavedJourney *saved)
{
    JourneySession *session = memory_new(1, sizeof *session);
    session->saved = saved;
    session->progress = progress;
    deal_last_leg(session);
    return session;
}

JourneySession *journey_session_start(Progress *progress, Expedition *expedition, uint64_t seed,
                                      int rank)
{
    const JourneyHeads heads = journeys_list(progress_notices(progress));
    SavedJourney *saved = NULL;
    for (size_t i = 0; !saved && i < heads.count; i++) {
        const JourneyHead *head = &heads.items[i];
        if (journey_head_is_under_way(head) && head->pack_hash == expedition->hash &&
            head->seed == seed && head->rank == rank)
            saved = journeys_load(head->id, progress_notices(progress));
    }
    free(heads.items);
    if (saved)
        expedition_free(expedition);
    return journey_session_open(progress,
                                saved ? saved : saved_journey_new(expedition, seed, rank));
}

void journey_session_close(JourneySession *session)
{
    journey_session_save(session);
    save_stats(session);
    Backlog *backlog = progress_backlog(session->progress);
    backlog_remove(backlog, session->saved);
    if (session->has_failed && !retry(session->saved))
        backlog_add(backlog, (PendingSave){session->saved, retry, free_saved});
    else
        saved_journey_free(session->saved);
    free(session);
}

bool journey_session_catch_up(JourneySession *session)
{
    if (!journeys_is_stale(session->saved))
        return false;
    SavedJourney *latest = journeys_load(session->saved->id, progress_notices(session->progress));
    if (!latest) { /* it was discarded, but this window is still playing it */
        session->saved->stamp = 0;
        return false;
    }
    backlog_remove(progress_backlog(session->progress), session->saved);
    saved_journey_free(session->saved);
    session->saved = latest;
    session->is_unsaved = session->has_failed = false;
    deal_last_leg(session);
    return true;
}

/* Playing */

void journey_session_take_route(JourneySession *session, int way)
{
    journey_take_route(&session->saved->journey, way);
    deal_last_leg(session);
    note_change(session);
}

void journey_session_take_charm(JourneySession *session, int charm)
{
    journey_take_charm(&session->saved->journey, charm);
    note_change(session);
}

void journey_session_give_up(JourneySession *session)
{
    journey_end_board(&session->saved->journey, false);
    note_change(session);
}

void journey_session_set_score_to_beat(JourneySession *session, int64_t score)
{
    session->saved->score_to_beat = score;
    if (session->saved->journey.leg_count)
        note_change(session);
}

const char *journey_session_play(JourneySession *session, Move move, Trace *trace)
{
    const char *refusal = game_refusal(&session->game, move);
    if (refusal)
        return refusal;
    const Game before = session->game;
    game_play(&session->game, move, trace);
    if (trace) {
        const Stats stats = game_stats_totals(&before, &session->game, move, trace);
        stats_add(&session->stats, &stats);
    }
    journey_note_move(&session->saved->journey, move, &session->game);
    note_change(session);
    return NULL;
}

Replay *journey_leg_replay(const Journey *journey, int stage)
{
    const Leg *leg = &journey->legs[stage];
    Level level;
    journey_level(journey, stage, leg->route, &level);
    Record *record = record_new(journey->expedition->pack.id, &level,
                                route_deal(leg->route, &level), level.boosters);
    Replay *replay =
        replay_of_moves(record, level.boosters, move_list_copy(&leg->moves, leg->moves.count));
    record_free(record);
    return replay;
}

Record *journey_leg_record(const Journey *journey, int stage)
{
    Replay *replay = journey_leg_replay(journey, stage);
    while (replay_forward(replay, NULL))
        continue;
    Record *record = record_copy(replay->record);
    replay_free(replay);
    return record;
}

uint64_t journey_new_seed(void)
{
    return entropy_up_to((1 << 25) - 1);
}
