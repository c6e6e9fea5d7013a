#include "arcade/screens/commentary.h"

#include <string.h>

#include "arcade/store/referee.h"

enum { SECOND = 1000, SAYING_MILLISECONDS = 5 * SECOND };

const char *const sayings[SAYING_COUNT] = {
    "Hello!", "Good luck!", "Nice move!", "Oops!", "So close!", "Thanks!", "Good game!",
};

Seats commentary_seats(const LiveDuel *duel, VisitId viewer)
{
    Seats seats = {0};
    Side own;
    const bool has_seat = live_duel_side_of(duel, viewer, &own);
    for (Side side = SIDE_PLAYER; side <= SIDE_RIVAL; side++) {
        if (has_seat && side == own)
            continue;
        Seat *seat = &seats.of[has_seat ? SIDE_RIVAL : side];
        seat->kind = SEAT_REMOTE;
        stpcpy(seat->name, duel->sides[side].name.text);
    }
    return seats;
}

Status commentary_status(const LiveDuel *duel, Side own)
{
    return !duel->has_winner ? STATUS_OVER : duel->winner == own ? STATUS_WON : STATUS_LOST;
}

Phrase commentary_title(const LiveDuel *duel, int watchers)
{
    Phrase title = {0};
    phrase_add(&title, "%s v %s", duel->sides[SIDE_PLAYER].name.text,
               duel->sides[SIDE_RIVAL].name.text);
    if (watchers)
        phrase_add(&title, "%d watching", watchers);
    return title;
}

static const char *name_of(const Duellist *duellist, VisitId viewer)
{
    return duellist->visit == viewer ? "You" : duellist->name.text;
}

static const Duellist *last_speaker(const LiveDuel *duel)
{
    return &duel->sides[duel->sides[SIDE_RIVAL].said > duel->sides[SIDE_PLAYER].said];
}

static int64_t saying_time_left(const LiveDuel *duel)
{
    return last_speaker(duel)->said + SAYING_MILLISECONDS - db_now();
}

Phrase commentary_saying(const LiveDuel *duel, VisitId viewer)
{
    const Duellist *speaker = last_speaker(duel);
    Phrase phrase = {0};
    if (saying_time_left(duel) > 0 && speaker->saying >= 0 && speaker->saying < SAYING_COUNT)
        phrase_add(&phrase, "%s: “%s”", name_of(speaker, viewer), sayings[speaker->saying]);
    return phrase;
}

Phrase commentary_ending(const LiveDuel *duel, VisitId viewer)
{
    const char *loser = name_of(&duel->sides[side_other(duel->winner)], viewer);
    Phrase phrase = {0};
    if (duel->ending == DUEL_RESIGNED)
        phrase_add(&phrase, "%s resigned.", loser);
    else if (duel->ending == DUEL_TIMED_OUT)
        phrase_add(&phrase, "%s let %d turns run out.", loser, LAPSES_TO_LOSE);
    else if (duel->ending == DUEL_DESERTED)
        phrase_add(&phrase, "%s dropped out.", loser);
    else if (duel->ending == DUEL_ABANDONED)
        phrase_add(&phrase, "Both have dropped out.");
    return phrase;
}

static int whole_seconds(int64_t milliseconds)
{
    return (int)((MAX(milliseconds, 0) + SECOND - 1) / SECOND);
}

Phrase commentary_remark(Database *db, const LiveDuel *duel, VisitId viewer)
{
    Phrase phrase = commentary_saying(duel, viewer);
    if (duel->ending != DUEL_GOES_ON)
        return *phrase.text ? phrase : commentary_ending(duel, viewer);
    for (const Duellist *side = duel->sides; side < duel->sides + 2; side++) {
        if (!side->gone)
            continue;
        phrase = (Phrase){0};
        phrase_add(&phrase, "%s dropped out: %d s to come back.", side->name.text,
                   whole_seconds(referee_return_by(db, side) - db_now()));
    }
    for (const Duellist *side = duel->sides; side < duel->sides + 2 && !*phrase.text; side++)
        if (side->lapses)
            phrase_add(&phrase, "%s ran out of time (%d of %d).", name_of(side, viewer),
                       side->lapses, LAPSES_TO_LOSE);
    return phrase;
}

int commentary_seconds_left(const LiveDuel *duel)
{
    return duel->ending == DUEL_GOES_ON ? MAX(whole_seconds(live_duel_turn_left(duel, db_now())), 1)
                                        : 0;
}

int64_t commentary_next_change(const LiveDuel *duel)
{
    if (duel->ending != DUEL_GOES_ON)
        return MAX(saying_time_left(duel), -1);
    const int64_t into_second =
        (db_now() - (duel->paused ? duel->paused : duel->turn_ends)) % SECOND;
    return into_second < 0 ? -into_second : SECOND - into_second;
}
