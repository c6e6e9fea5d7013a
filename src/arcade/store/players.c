#include "arcade/store/players.h"

#include "arcade/store/limits.h"
#include "arcade/store/secret.h"
#include "base/short_code.h"
#include "base/text.h"

enum { ID_BITS = 48, CODE_BITS = 45 };

PlayerId players_with_key(Database *db, const char *key)
{
    return db_find_int(db, "SELECT player FROM keys WHERE key = ?", sql_text(key));
}

PlayerId players_named(Database *db, const char *name)
{
    const Nickname folded = nickname_folded(name);
    return db_find_int(db, "SELECT id FROM players WHERE folded_name = ?", sql_text(folded.text));
}

Profile players_get(Database *db, PlayerId id)
{
    Profile player = {0};
    for (Rows rows =
             db_select(db,
                       "SELECT name, is_banned, rating, iif(last_duel, " SQL_DUEL_RESULTS ", ''),"
                       "  (SELECT count(*) FROM keys WHERE player = ?1)"
                       " FROM players WHERE id = ?1",
                       sql_int(id));
         rows_next(&rows);) {
        player.id = id;
        rows_copy(&rows, player.name.text, sizeof player.name.text);
        player.is_banned = rows_int(&rows);
        player.rating = (int)rows_int(&rows);
        rows_copy(&rows, player.duel_results, sizeof player.duel_results);
        player.key_count = (int)rows_int(&rows);
    }
    return player;
}

static bool commit(Database *db, Errors *errors)
{
    return db_commit(db) || errors_add(errors, "%s", db_fault(db));
}

static void claim_name(Database *db, PlayerId claimant, const Nickname *name)
{
    const PlayerId owner = players_named(db, name->text);
    if (!owner || owner == claimant)
        return;
    char *cause = text_format("The nickname %s is taken.", players_get(db, owner).name.text);
    db_fail(db, cause);
    free(cause);
}

/* The id is random so that, after a backup is restored, no newcomer inherits another's folder. */
static PlayerId insert_player(Database *db, const char *key, const Nickname *name)
{
    const PlayerId id = 1 + (PlayerId)(secret_number() >> (64 - ID_BITS));
    const Nickname folded = nickname_folded(name->text);
    claim_name(db, 0, name);
    if (db_find_int(db, "SELECT count(*) FROM players") >= limit_get(db, LIMIT_PLAYERS))
        db_fail(db, "Sorry, this arcade has no room for more nicknames.");
    db_run(db, "INSERT INTO players (id, name, folded_name, joined, rating) VALUES (?, ?, ?, ?, ?)",
           sql_int(id), sql_text(name->text), sql_text(folded.text), sql_int(db_now()),
           sql_int(FIRST_RATING));
    db_run(db, "INSERT INTO keys VALUES (?, ?)", sql_text(key), sql_int(id));
    return id;
}

/* The key may have been given a name in another window meanwhile, which then stands. */
PlayerId players_add(Database *db, const char *key, const char *name, Errors *errors)
{
    Nickname nickname;
    if (!nickname_read(name, &nickname, errors))
        return 0;
    db_begin(db);
    const PlayerId known = players_with_key(db, key);
    const PlayerId id = known ? known : insert_player(db, key, &nickname);
    return commit(db, errors) ? id : 0;
}

PlayerId players_vouched_for(Database *db, const char *name, Errors *errors)
{
    Nickname nickname;
    if (!nickname_read(name, &nickname, errors))
        return 0;
    char *key = text_format("--player %s", nickname_folded(name).text);
    const PlayerId known = players_with_key(db, key);
    const PlayerId id = known ? known : players_add(db, key, name, errors);
    free(key);
    return id;
}

bool players_rename(Database *db, PlayerId id, const char *name, Errors *errors)
{
    Nickname nickname;
    if (!nickname_read(name, &nickname, errors))
        return false;
    const Nickname folded = nickname_folded(nickname.text);
    db_begin(db);
    claim_name(db, id, &nickname);
    db_run(db, "UPDATE players SET name = ?, folded_name = ? WHERE id = ?", sql_text(nickname.text),
           sql_text(folded.text), sql_int(id));
    db_wake(db, "SELECT id FROM visits"); /* any screen may show the name */
    return commit(db, errors);
}

/* Codes */

bool players_offer_code(Database *db, PlayerId id, KeyCode *code, Errors *errors)
{
    const ShortCode secret = {SHORT_CODE_KEY, {secret_number() >> (64 - CODE_BITS)}, 1};
    snprintf(code->text, sizeof code->text, "%.31s", short_code_text(&secret).text);
    db_begin(db);
    if (players_get(db, id).key_count >= PLAYER_KEYS_MAX)
        db_fail(db, "you have as many keys as a player can");
    db_run(db, "REPLACE INTO key_codes VALUES (?, ?, ?)", sql_int(id), sql_text(code->text),
           sql_int(db_now() + KEY_CODE_MINUTES * 60 * 1000));
    return commit(db, errors);
}

PlayerId players_redeem_code(Database *db, const char *key, const char *typed, Errors *errors)
{
    ShortCode secret;
    if (!short_code_read(typed, &secret) || secret.kind != SHORT_CODE_KEY)
        return errors_add(errors, "That is no code for a key. Is a letter wrong or missing?");
    const ShortCodeText code = short_code_text(&secret);
    db_begin(db);
    const PlayerId id =
        db_find_int(db, "SELECT player FROM key_codes WHERE code = ? AND expires > ?",
                    sql_text(code.text), sql_int(db_now()));
    if (!id)
        db_fail(db, "That code has run out or been used. Ask for a new one.");
    if (players_with_key(db, key))
        db_fail(db, "This key already has a nickname. Connect again.");
    db_run(db, "DELETE FROM key_codes WHERE player = ?", sql_int(id));
    db_run(db, "INSERT INTO keys VALUES (?, ?)", sql_text(key), sql_int(id));
    db_wake(db, "SELECT id FROM visits WHERE player = ?", sql_int(id));
    return commit(db, errors) ? id : 0;
}
