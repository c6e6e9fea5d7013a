/* The game that a player asks for, and the record that answers to it: a new one or a saved one. */
#pragma once

#include "saved/progress.h"
#include "saved/record.h"

typedef struct {
    const char *pack_id;
    const char *pack_key; /* what it is kept under, if not the id: see saved/identity.h */
    const Level *level;   /* prepared; the session keeps a copy */
    bool has_seed;        /* else the level's own seed, else a fair deal */
    uint64_t seed;
    BotSpec rival_bot;    /* the bot to race, or {0} */
    const Record *rival;  /* a friend's game of this level and seed to race, or NULL */
    Progress *progress;   /* NULL for a play-test, which saves nothing and has no kept boosters */
    bool has_two_players; /* for a duel */
    bool is_counted;      /* like `par`, see Record; it needs a progress */
    int par;

    /* An upgrade changed the level, if anything did, so a game of it as it was is taken up too. */
    bool is_of_campaign;
} SessionSetup;

/* Dealt from `seed`, unless the setup or its level has one. */
Record *session_setup_new_record(const SessionSetup *setup, uint64_t seed);

/* The latest saved game with that very level, seed and rival, or NULL. Sets `has_outdated_game` on
 * meeting a game of the level as it was before a change, which in the campaign will do. */
Record *session_setup_find_saved(const SessionSetup *setup, bool *has_outdated_game);
