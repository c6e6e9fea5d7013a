#include "saved/achievement.h"

#include "game/mode.h"

Marks achievement_marks(const Attempt *attempt)
{
    return (Marks){.undo = attempt->used_undo,
                   .boosters =
                       attempt->game.boosters_used > 0 && !attempt->game.level->mode->has_rival,
                   .hints = attempt->used_hints};
}

Achievement achievement_of(const Record *record, int64_t time)
{
    const Attempt *attempt = &record->attempt;
    return (Achievement){
        .pack_key = record->pack_key.text,
        .level = &record->level,
        .goes_on = attempt->game.status == STATUS_PLAYING,
        .stars = game_stars(&attempt->game, attempt->used_undo),
        .score = {attempt->game.score, time, attempt->id, achievement_marks(attempt)},
    };
}
