/* The people who have a nickname, and the keys by which they are known. A key is the type and the
 * base64 of an SSH key, or what players_vouched_for makes of a name. */
#pragma once

#include "arcade/store/database.h"
#include "arcade/store/nickname.h"

/* Also the name of the player's folder. 0 stands for a guest. */
typedef int64_t PlayerId;

enum { FIRST_RATING = 1000, KEY_CODE_MINUTES = 10, PLAYER_KEYS_MAX = 20 };

typedef struct {
    PlayerId id;
    Nickname name;
    bool is_banned;
    int rating;
    char duel_results[64]; /* "" until a rated duel */
    int key_count;
} Profile;

/* "13 won · 17 lost · 1 drawn", for a row of players. */
#define SQL_DUEL_RESULTS                                                                           \
    "wins || ' won · ' || losses || ' lost' || iif(draws, ' · ' || draws || ' drawn', '')"

/* These give 0, or {0}, where there is none. */
PlayerId players_with_key(Database *db, const char *key);
PlayerId players_named(Database *db, const char *name);
Profile players_get(Database *db, PlayerId id);

/* Each of the rest is one whole change, and says in `errors` why it was not made. */

PlayerId players_add(Database *db, const char *key, const char *name, Errors *errors);

/* The one whom --player names, who is added on first coming, and stays the same if renamed. */
PlayerId players_vouched_for(Database *db, const char *name, Errors *errors);

bool players_rename(Database *db, PlayerId id, const char *name, Errors *errors);

/* A code that adds one more key to the player. It replaces any earlier one. */
typedef struct {
    char text[32];
} KeyCode;
bool players_offer_code(Database *db, PlayerId id, KeyCode *code, Errors *errors);
PlayerId players_redeem_code(Database *db, const char *key, const char *typed, Errors *errors);
