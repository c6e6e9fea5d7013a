/* One visit, from the door to the farewell. */
#pragma once

#include "arcade/door/caller.h"
#include "arcade/door/words.h"
#include "arcade/store/players.h"

typedef struct {
    char *key; /* or NULL */
    Address address;
    SshLine ssh;
    Words words;
    PlayerId player; /* 0 for a guest, or for a key that is new here */
} Arrival;

/* Needs a terminal. Says in `errors` why they were not let in, or were sent away. */
bool run_visit(Database *db, const Arrival *arrival, Errors *errors);
