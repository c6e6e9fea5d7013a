/* The keys of the play screen. */
#pragma once

#include "ui/keys.h"
#include "view/stage.h"

extern const Binding play_keys[];

/* What the foot says of one of them, given what is held or aimed; NULL to leave it out. */
const char *play_keys_verb(const Stage *stage, const Binding *binding);

/* The same while a bot takes its turn. */
const char *play_keys_waiting_verb(const Binding *binding);
