#include "play/seat.h"

#include "game/mode.h"

Seats seats_against_bot(const Level *level)
{
    Seats seats = {.of[SIDE_RIVAL] = {SEAT_BOT, level_rival_bot(level), "Rival"}};
    if (*level->rival.name)
        stpcpy(seats.of[SIDE_RIVAL].name, level->rival.name);
    return seats;
}

Seats seats_at_one_keyboard(void)
{
    return (Seats){{{.name = "Player 1"}, {.name = "Player 2"}}};
}

Seats seats_of(const Record *record)
{
    if (!record->level.mode->has_rival)
        return (Seats){0};
    return record->has_two_players ? seats_at_one_keyboard() : seats_against_bot(&record->level);
}
