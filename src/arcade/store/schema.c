#include "arcade/store/schema.h"

/* Times are db_now's. A guest's `player` is NULL. A `record` or a `replay` is JSON, and a kind, a
 * wish, a side or an ending is the number of its enum. */
const char *const schema_steps[SCHEMA_VERSION] = {
    "CREATE TABLE limits (name TEXT PRIMARY KEY, value INT NOT NULL) WITHOUT ROWID;"
    "CREATE TABLE banned_addresses (address TEXT PRIMARY KEY) WITHOUT ROWID;"

    "CREATE TABLE players ("
    "  id INTEGER PRIMARY KEY, name TEXT NOT NULL, folded_name TEXT NOT NULL UNIQUE,"
    "  joined INT NOT NULL, is_banned INT DEFAULT 0,"
    "  allows_watching INT DEFAULT 1, takes_invitations INT DEFAULT 1,"
    "  rating INT NOT NULL, wins INT DEFAULT 0, losses INT DEFAULT 0, draws INT DEFAULT 0,"
    "  last_duel INT);"
    "CREATE INDEX players_by_rating ON players (rating DESC, joined) WHERE last_duel NOT NULL;"
    "CREATE INDEX players_by_duel ON players (last_duel) WHERE last_duel NOT NULL;"
    "CREATE TABLE keys (key TEXT PRIMARY KEY, player INT NOT NULL);"
    "CREATE INDEX keys_by_player ON keys (player);"
    "CREATE TABLE key_codes (player INTEGER PRIMARY KEY, code TEXT NOT NULL, expires INT NOT NULL);"

    "CREATE TABLE visits ("
    "  id INTEGER PRIMARY KEY AUTOINCREMENT, player INT, address TEXT NOT NULL,"
    "  is_expelled INT DEFAULT 0, allows_watching INT DEFAULT 1, takes_invitations INT DEFAULT 1,"
    "  game TEXT, is_in_lobby INT DEFAULT 0, watched_visit INT, watched_duel INT,"
    "  wish INT DEFAULT 0, word TEXT, invitee INT, wished INT, duel INT);"
    "CREATE TABLE broadcasts (visit INTEGER PRIMARY KEY, record TEXT NOT NULL);"

    "CREATE TABLE duels ("
    "  id INTEGER PRIMARY KEY AUTOINCREMENT, word TEXT, is_private INT NOT NULL,"
    "  turn_ends INT NOT NULL, paused INT, ended INT, ending INT DEFAULT 0, winner INT,"
    "  record TEXT NOT NULL);"
    "CREATE INDEX duels_by_end ON duels (ended);"
    "CREATE TABLE seats ("
    "  duel INT, side INT, visit INT NOT NULL, player INT, address TEXT NOT NULL,"
    "  gone INT, drops INT DEFAULT 0, lapses INT DEFAULT 0, saying INT, said INT,"
    "  rating_change INT DEFAULT 0, PRIMARY KEY (duel, side)) WITHOUT ROWID;"
    "CREATE INDEX seats_by_visit ON seats (visit);"

    "CREATE TABLE score_tables ("
    "  id INTEGER PRIMARY KEY, kind INT NOT NULL, key TEXT NOT NULL, title TEXT NOT NULL,"
    "  position INT NOT NULL, UNIQUE (kind, key));"
    "CREATE TABLE scores ("
    "  score_table INT NOT NULL, player INT NOT NULL, merit INT NOT NULL, points INT NOT NULL,"
    "  time INT NOT NULL, figure TEXT NOT NULL, remark TEXT NOT NULL, replay TEXT NOT NULL,"
    "  UNIQUE (score_table, player));"
    "CREATE INDEX scores_in_order ON scores (score_table, merit DESC, points DESC, time);"
    "CREATE INDEX scores_by_time ON scores (time);"

    "PRAGMA user_version = 1",
};
