#include "arcade/screens/followed_duel.h"

#include "arcade/screens/commentary.h"
#include "arcade/state.h"
#include "arcade/store/referee.h"

bool followed_duel_read(FollowedDuel *followed, App *app, DuelId id)
{
    LiveDuel duel;
    followed->news = arcade_of(app)->news;
    if (!live_duel_load(arcade_of(app)->db, id, &duel))
        return false;
    record_free(followed->duel.record);
    followed->duel = duel;
    return true;
}

int64_t followed_duel_advance(FollowedDuel *followed, App *app)
{
    const Arcade *arcade = arcade_of(app);
    const LiveDuel *duel = &followed->duel;
    if (!duel->record)
        return FRAME_NEVER;
    if (followed->news != arcade->news)
        followed_duel_read(followed, app, duel->id);
    if (app->now >= followed->next_look && referee_is_due(arcade->db, duel)) {
        referee_settle(arcade->db, duel->id);
        followed_duel_read(followed, app, duel->id);
    }
    const int64_t wait = commentary_next_change(duel);
    return followed->next_look = wait < 0 ? FRAME_NEVER : app->now + wait + 1;
}

void followed_duel_end(FollowedDuel *followed)
{
    record_free(followed->duel.record);
    *followed = (FollowedDuel){0};
}
