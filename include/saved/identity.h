/* What makes two levels, two games and two packs the same. Nothing else decides that.
 *
 * Progress and saved games are kept under a pack's key and a level's id, so they outlast any change
 * to the level. A built-in pack's key is its id. No file can choose its key: it gets one when it is
 * first seen, and is known again by where it is and what it holds. */
#pragma once

#include "format/pack.h"
#include "saved/progress.h"
#include "saved/record.h"

/* Levels */

/* Whether they play alike: every key is the same but the id, words, looks and measurements. */
bool identity_same_level(const Level *one, const Level *other);

/* A number that levels which play alike share. A new level key changes it only where it is used. */
uint64_t identity_fingerprint(const Level *level);

LevelTraits identity_traits(const Level *level);

/* Whether the pack has a level with that very id, which plays alike. */
bool identity_pack_has(const Pack *pack, const Level *level);

/* Games */

/* Whether they are of the same level and deal, against the same rival, however far each has got. */
bool identity_same_game(const Record *one, const Record *other);

/* Packs */

/* Gives a pack from a file or a pipe its key. The first of these that holds decides:
 *
 *   1. It is where a pack with its id was seen: that pack, perhaps edited. With no packId, not
 *      if it is a stranger to that one: see identity/kinship.h.
 *   2. It has the very levels of one that was seen: that pack, moved, linked, installed, given a
 *      packId or, with one, copied.
 *   3. Its id is a key of format 1 that no pack has taken, and the records kept there are its own.
 *   4. It has the packId of one that is gone, and is certainly its kin: that pack, moved and
 *      edited. A pipe follows only a pipe in this way, and a file a file.
 *   5. Its wins of format 1 are kept under an id that has since gone to a built-in pack.
 *   6. It is new. */
void identity_recognise(Pack *pack, const Progress *progress);

/* For a pack that is being played: notes where it is and what it holds. */
void identity_remember(const Pack *pack, Progress *progress);

/* The key for a level that is played apart from its pack, as is a stranger's in a race. */
PackKey identity_key_apart(const char *pack_id, const Level *level);
