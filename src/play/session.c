#include "play/session.h"

#include <stdlib.h>

#include "base/entropy.h"
#include "base/memory.h"
#include "bot/bot.h"
#include "bot/solve.h"
#include "game/duel.h"
#include "game/mode.h"
#include "play/booster_stock.h"
#include "play/history.h"
#include "saved/saves.h"

/* Short enough to read out to a friend. */
enum { NEW_SEED_MAX = 999999999 };

struct Session {
    Record *record;
    Attempt *attempt; /* the record's */
    History history;
    Autosave autosave;
    Seats seats;
    bool has_fixed_seed, needs_deal, has_outdated_game;
};

static const Level *level_of(const Session *session)
{
    return &session->record->level;
}

static void note_move(Session *session)
{
    autosave_note(&session->autosave, UNSAVED_MOVE);
}

static bool is_duel(const Session *session)
{
    return level_of(session)->mode->has_rival;
}

static bool is_counted(const Session *session)
{
    return session->record->is_counted;
}

/* A duel's outcome is the rival's to settle, and not the deal's. */
static bool wants_fair_deal(const Session *session)
{
    return !session->has_fixed_seed && level_has_goal(level_of(session)) && !is_duel(session);
}

/* A bot's moves do not count. */
static bool has_moves(const Session *session)
{
    if (session->seats.of[SIDE_RIVAL].kind == SEAT_BOT)
        return duel_player_has_moved(session_game(session));
    return session_game(session)->moves_used || session_game(session)->boosters_used;
}

/* Opening and closing */

static Session *session_new(Record *record, Progress *progress)
{
    Session *session = memory_new(1, sizeof *session);
    *session =
        (Session){.record = record,
                  .attempt = &record->attempt,
                  .autosave = {.record = record, .progress = progress},
                  .seats = seats_of(record),
                  .has_fixed_seed = record->level.has_seed || record->rival_kind == RIVAL_FRIEND};
    return session;
}

static void deal(Session *session, uint64_t seed, bool fair)
{
    const Level *level = level_of(session);
    attempt_free(session->attempt);
    attempt_start(session->attempt, level, seed,
                  booster_stock_at_start(session->autosave.progress, level));
    session->attempt->id = entropy_id();
    session->attempt->fair = fair;
    history_start(&session->history, session->attempt);
    note_move(session);
}

Session *session_start(const SessionSetup *setup)
{
    Session *session =
        session_new(session_setup_new_record(setup, entropy_up_to(NEW_SEED_MAX)), setup->progress);
    session->attempt->id = entropy_id();
    history_start(&session->history, session->attempt);
    session->has_fixed_seed |= setup->has_seed;
    session->needs_deal = wants_fair_deal(session);
    autosave_begin(&session->autosave);
    return session;
}

static Session *take_up(Record *record, Progress *progress)
{
    if (!record)
        return NULL;
    /* A crash may have come between paying for a booster and saving its move. */
    booster_stock_settle(progress, &record->attempt);
    if (!record->is_counted)
        booster_stock_refresh(progress, &record->attempt);
    Session *session = session_new(record, progress);
    session->has_fixed_seed |= record->is_aside && record->rival_kind == RIVAL_NONE;
    session->autosave.awaits_touch = true;
    history_open(&session->history, session->attempt);
    if (record->is_counted && record->attempt.game.status != STATUS_PLAYING)
        note_move(session); /* a crash came between its last move and its result */
    return session;
}

Session *session_open(Progress *progress, const char *name)
{
    progress_retry(progress);
    return take_up(saves_load(name, progress_notices(progress)), progress);
}

Session *session_continue(Progress *progress)
{
    progress_retry(progress);
    return take_up(saves_load_latest(progress_notices(progress)), progress);
}

Session *session_resume_or_start(const SessionSetup *setup)
{
    progress_retry(setup->progress);
    bool has_outdated_game = false;
    Record *saved = session_setup_find_saved(setup, &has_outdated_game);
    Session *session = saved ? take_up(saved, setup->progress) : session_start(setup);
    session->has_fixed_seed |= setup->has_seed;
    session->has_outdated_game = has_outdated_game && !saved;
    return session;
}

bool session_has_outdated_game(const Session *session)
{
    return session->has_outdated_game;
}

void session_seat(Session *session, const Seats *seats, Side own)
{
    Game *game = &session->attempt->game;
    session->seats = *seats;
    duel_let_open(game, game->duel.first == own ? SIDE_PLAYER : SIDE_RIVAL);
    history_start(&session->history, session->attempt);
}

void session_rename_seats(Session *session, const Seats *seats)
{
    session->seats = *seats;
}

/* Such a game may never end, so its score is listed whenever the player leaves it. */
static void list_endless_score(const Session *session)
{
    const Level *level = level_of(session);
    const Game *game = session_game(session);
    if (!level_has_goal(level) && !level_is_timed(level) && !level->move_limit && game->score &&
        game->status == STATUS_PLAYING)
        autosave_list_unfinished(&session->autosave);
}

void session_close(Session *session)
{
    if (!session)
        return;
    session_save_clock(session);
    list_endless_score(session);
    autosave_hand_over(&session->autosave);
    autosave_free(&session->autosave);
    history_free(&session->history);
    record_free(session->record);
    free(session);
}

void session_forget_if_untouched(Session *session)
{
    const bool has_redo = session->attempt->moves.count > session->attempt->played;
    if (!has_moves(session) && !has_redo && !session->record->has_previous && !is_counted(session))
        autosave_forget(&session->autosave);
}

/* The slow steps */

bool session_needs_deal(const Session *session)
{
    return session->needs_deal;
}

void session_deal(Session *session)
{
    if (!session->needs_deal)
        return;
    uint64_t seed = session->attempt->seed;
    Line line = {0};
    const bool fair = solve_fair_deal(level_of(session), &seed, &line);
    free(line.items);
    session->needs_deal = false;
    if (seed != session->attempt->seed)
        deal(session, seed, fair);
    session->attempt->fair = fair;
    note_move(session);
}

void session_save(Session *session)
{
    if (!session->needs_deal)
        autosave_flush(&session->autosave, false);
}

void session_save_clock(Session *session)
{
    if (!session->needs_deal)
        autosave_flush(&session->autosave, true);
}

/* Looking */

const Game *session_game(const Session *session)
{
    return &session->attempt->game;
}

const Record *session_record(const Session *session)
{
    return session->record;
}

const Seats *session_seats(const Session *session)
{
    return &session->seats;
}

Marks session_marks(const Session *session)
{
    return progress_marks(session->attempt);
}

int session_stars(const Session *session)
{
    return session->record->has_two_players
               ? 0
               : game_stars(session_game(session), session->attempt->used_undo);
}

bool session_is_kept(const Session *session)
{
    return session->autosave.progress;
}

bool session_has_fixed_deal(const Session *session)
{
    return session->has_fixed_seed;
}

const Outcome *session_outcome(const Session *session)
{
    return &session->autosave.outcome;
}

bool session_next_move(const Session *session, Move *move)
{
    return history_next_move(session->attempt, move);
}

/* Playing */

/* Or a second window, or a kill at the right moment, could try the move out. */
static const char *play_for_keeps(Session *session, Move move, Trace *trace)
{
    const size_t beats = trace ? trace->count : 0;
    history_play(&session->history, session->attempt, move, trace);
    if (autosave_claim_move(&session->autosave))
        return NULL;
    history_back(&session->history, session->attempt);
    session->attempt->moves.count = session->attempt->played;
    if (trace)
        trace_cut(trace, beats);
    return "another window has gone on with this attempt: leave, and open it again";
}

const char *session_play(Session *session, Move move, Trace *trace)
{
    if (session->needs_deal)
        return "the deal is not ready";
    if (session->attempt->played >= RECORD_MOVES_MAX - 1)
        return "this game has as many moves as a record can hold";
    move.clock = session_game(session)->clock;
    const char *refusal = game_refusal(session_game(session), move);
    if (refusal)
        return refusal;
    if (is_counted(session))
        return play_for_keeps(session, move, trace);
    if (!booster_stock_pay(session->autosave.progress, session->attempt, move))
        return "that booster has been used in another game";
    history_play(&session->history, session->attempt, move, trace);
    session->autosave.awaits_move &= !has_moves(session);
    note_move(session);
    return NULL;
}

void session_pass_time(Session *session, uint32_t milliseconds, Trace *trace)
{
    const Game *game = session_game(session);
    if (!level_is_timed(game->level) || game->status != STATUS_PLAYING || session->needs_deal)
        return;
    if (milliseconds == 0 || game_needs_booster(game))
        return;
    const uint32_t left = game_milliseconds_left(game);
    const Move wait = {.kind = MOVE_WAIT, .clock = game->clock + MIN(milliseconds, left)};
    history_play(&session->history, session->attempt, wait, trace);
    autosave_note(&session->autosave,
                  game->status == STATUS_PLAYING ? UNSAVED_CLOCK : UNSAVED_MOVE);
}

bool session_hint(Session *session, bool asked, Move *move)
{
    const Game *game = session_game(session);
    if (session->needs_deal || game->status != STATUS_PLAYING || is_duel(session) ||
        is_counted(session) || !bot_hint(game, move))
        return false;
    if (asked && !session->attempt->used_hints) {
        session->attempt->used_hints = true;
        autosave_note(&session->autosave, UNSAVED_MARK);
    }
    return true;
}

void session_mark_hinted(Session *session)
{
    session->attempt->used_hints = true;
}

void session_set_score_to_beat(Session *session, int64_t score)
{
    session->record->score_to_beat = score;
    autosave_note(&session->autosave, UNSAVED_MARK);
}

/* Going back */

static bool has_undo(const Session *session)
{
    return !level_is_timed(level_of(session)) && !is_duel(session) && !is_counted(session);
}

/* A game that is won or over cannot be undone, because its score is already in the progress. */
static bool may_go_back(const Session *session)
{
    const Status status = session_game(session)->status;
    return status == STATUS_PLAYING || (status == STATUS_LOST && has_undo(session));
}

static bool can_take_back_restart(const Session *session)
{
    return session->record->has_previous && !has_moves(session);
}

bool session_can_undo(const Session *session)
{
    const bool has_step = has_undo(session) && history_can_back(session->attempt);
    return may_go_back(session) && (has_step || can_take_back_restart(session));
}

static void take_back_restart(Session *session)
{
    Record *record = session->record;
    attempt_free(&record->attempt);
    record->attempt = record->previous;
    record->previous = (Attempt){0};
    record->has_previous = session->needs_deal = false;
    history_open(&session->history, session->attempt);
}

bool session_undo(Session *session)
{
    if (!session_can_undo(session))
        return false;
    if (can_take_back_restart(session)) {
        take_back_restart(session);
    } else {
        const int boosters_used = session_game(session)->boosters_used;
        history_back(&session->history, session->attempt);
        if (session_game(session)->boosters_used < boosters_used)
            booster_stock_settle(session->autosave.progress, session->attempt);
        session->attempt->used_undo = true;
    }
    note_move(session);
    return true;
}

bool session_redo(Session *session, Trace *trace)
{
    Move move;
    if (!session_next_move(session, &move) ||
        !booster_stock_pay(session->autosave.progress, session->attempt, move))
        return false;
    history_forward(&session->history, session->attempt, trace);
    note_move(session);
    return true;
}

/* Deals again, keeping for undo a game that has moves to come back to. */
static void start_over(Session *session, uint64_t seed, bool fair)
{
    Record *record = session->record;
    if (is_counted(session))
        return;
    if (session_game(session)->status != STATUS_PLAYING)
        session_save_clock(session);
    if (session_game(session)->status != STATUS_PLAYING || session->autosave.is_superseded)
        autosave_hand_over(&session->autosave);
    list_endless_score(session);
    if (has_moves(session)) {
        attempt_free(&record->previous);
        record->has_previous = may_go_back(session);
        if (record->has_previous) {
            record->previous = record->attempt;
            record->attempt.moves = (Line){0};
        }
    }
    deal(session, seed, fair);
}

void session_same_deal(Session *session)
{
    start_over(session, session->attempt->seed, session->attempt->fair);
}

void session_restart(Session *session)
{
    if (session->has_fixed_seed) {
        session_same_deal(session);
        return;
    }
    uint64_t seed = entropy_up_to(NEW_SEED_MAX);
    if (is_duel(session) && duel_opener(seed) == session_game(session)->duel.first)
        seed ^= 1; /* the sides take turns to open */
    start_over(session, seed, false);
    session->needs_deal = wants_fair_deal(session);
}

Replay *session_winning_line(const Session *session)
{
    Line line = {0};
    if ((session->attempt->fair || session->has_fixed_seed) && !is_duel(session) &&
        solve_fair_line(level_of(session), session->attempt->seed, &line))
        return replay_of_moves(session->record, session->attempt->boosters, line);
    free(line.items);
    return NULL;
}
