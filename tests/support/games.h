/* Sessions that are played by rote, for tests inside a scratch_test. */
#pragma once

#include "play/session.h"
#include "support/packs.h"

/* Text with its first `old` replaced by `new`, both as for quoted. It lasts until the teardown. */
const char *replaced(const char *text, const char *old, const char *new);

/* Starts the level on a fixed deal, in the pack "test". */
Session *session_dealt(Progress *progress, const Level *level, uint64_t seed);

/* The level's latest saved game, as a record and taken up; NULL if there is none. */
Record *saved_game_of(const char *pack_key, const char *level_id, Errors *notices);
Session *session_resume(Progress *progress, const char *pack_key, const char *level_id);

size_t saved_game_count(void);

/* Plays the first legal move so many times, or until there is none, and then saves. */
void session_play_first(Session *session, int count);

/* Plays a move that is written as text, and saves. Returns why not, or NULL. */
const char *session_play_text(Session *session, const char *text);

/* The name, for scratch_read and scratch_write, of the only .json file in a folder of saves. */
const char *only_save_in(const char *folder);

/* Checks that there is just one notice, with `part` in it, and forgets it. */
void expect_notice(Errors *notices, const char *part);
