/* What a move and a game add to the player's lifetime figures. */
#pragma once

#include "game/trace.h"
#include "saved/record.h"
#include "saved/stats.h"

/* For the move that has just taken the record's game on from `before`, leaving `trace`. */
Stats game_stats_of_move(const Record *record, const Game *before, Move move, const Trace *trace);

/* Of those, the totals that count wherever a move is made. */
Stats game_stats_totals(const Game *before, const Game *after, Move move, const Trace *trace);

/* For a game that has ended. */
Stats game_stats_of_end(const Record *record);
