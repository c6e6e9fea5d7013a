/* Telling the player that a game is over, or cannot go on as it is. */
#pragma once

#include "play/campaign.h"
#include "ui/play/state.h"

/* Whether there is such a thing to tell. */
bool play_has_stopped(const Play *play);

/* When to tell it, once the board has come to rest; or FRAME_NEVER. */
int64_t play_verdict_time(const App *app, const Play *play);

/* Opens the result or a dialog if it is time, and returns whether it was. */
bool play_give_verdict(App *app, Play *play);

/* After a campaign pack's last level comes whatever the campaign has left. */
LevelRef play_next_level(App *app, const Play *play);
