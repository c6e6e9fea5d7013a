#include "ui/race.h"

bool race_follow(Race *race, const Record *player)
{
    if (player->rival_kind == RIVAL_NONE)
        return false;
    const bool is_new = !race->racer || race->seed != player->attempt.seed;
    if (is_new) {
        race_end(race);
        race->racer = racer_new(player);
        race->seed = player->attempt.seed;
    }
    const Game before = *race_game(race);
    racer_follow(race->racer, &player->attempt.game);
    const Game *after = race_game(race);
    return is_new || after->moves_used != before.moves_used || after->score != before.score;
}

const Game *race_game(const Race *race)
{
    return race->racer ? racer_game(race->racer) : NULL;
}

const char *race_name(const Record *player)
{
    return player->rival_kind == RIVAL_BOT ? "bot" : "rival";
}

void race_end(Race *race)
{
    racer_free(race->racer);
    race->racer = NULL;
}
