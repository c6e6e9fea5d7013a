#include "play/seat.h"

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
