#include "view/duel/standing.h"

#include <stdlib.h>

#include "base/text.h"
#include "game/duel.h"
#include "view/widgets.h"

enum { CLEAR_LEAD = 12 }; /* about a move's worth of points */

static Sentence sentence_about(const Seat *seat, const char *of_you, const char *of_another)
{
    Sentence sentence = {*seat->name ? seat->name : "You", ""};
    text_append(sentence.rest, sizeof sentence.rest, "%s", *seat->name ? of_another : of_you);
    return sentence;
}

Sentence standing_name(const Seat *seat)
{
    return sentence_about(seat, "", seat->kind == SEAT_BOT ? " (bot)" : "");
}

Sentence standing_turn(const Seats *seats, const Game *game)
{
    if (game->status == STATUS_PLAYING)
        return sentence_about(seat_to_move(seats, game), "r turn", "'s turn");
    if (game->status == STATUS_OVER)
        return (Sentence){"", "A draw"};
    return sentence_about(&seats->of[game->status == STATUS_WON ? SIDE_PLAYER : SIDE_RIVAL], " win",
                          " wins");
}

static bool goals_decide(const Game *game)
{
    return duel_work_left(game, SIDE_PLAYER) != duel_work_left(game, SIDE_RIVAL);
}

Sentence standing_lead(const Seats *seats, const Game *game)
{
    const int64_t lead = duel_lead(game);
    if (!lead)
        return (Sentence){"", "All square"};
    Sentence sentence =
        sentence_about(&seats->of[lead > 0 ? SIDE_PLAYER : SIDE_RIVAL], " lead", " leads");
    text_append(sentence.rest, sizeof sentence.rest, " %s %s", goals_decide(game) ? "on" : "by",
                goals_decide(game) ? "goals" : widget_numeral(llabs(lead)).text);
    return sentence;
}

/* The side that has had a turn more is not yet taken to be ahead. */
static int64_t settled_lead(const Game *game)
{
    const int64_t lead = duel_lead(game) * (goals_decide(game) ? CLEAR_LEAD / 3 : 1);
    const int turn_ahead = game->duel.turn == game->duel.first ? 0 : CLEAR_LEAD;
    return lead + (game->duel.first == SIDE_PLAYER ? -turn_ahead : turn_ahead);
}

const char *standing_speech(const Seats *seats, const Game *game)
{
    const RivalLines *lines = &game->level->rival.lines;
    if (seats->of[SIDE_RIVAL].kind != SEAT_BOT || game->status == STATUS_OVER)
        return "";
    if (game->status != STATUS_PLAYING)
        return game->status == STATUS_WON ? lines->loss : lines->win;
    if (duel_round(game) == 1)
        return lines->start;
    const int64_t lead = settled_lead(game);
    return lead >= CLEAR_LEAD ? lines->trail : lead <= -CLEAR_LEAD ? lines->lead : "";
}

int standing_speech_rows(const Level *level, int width)
{
    const RivalLines *all = &level->rival.lines;
    const char *const lines[] = {all->start, all->lead, all->trail, all->win, all->loss};
    int most = 0;
    for (size_t i = 0; i < COUNT_OF(lines); i++)
        most = MAX(most, canvas_paragraph_rows(lines[i], width));
    return most;
}

int standing_draw(Canvas *canvas, Rect row, Style style, Sentence sentence)
{
    row.width -= canvas_text_width(sentence.rest);
    const int x = canvas_label(canvas, row, ALIGN_LEFT, style, sentence.name);
    return canvas_text(canvas, x, row.y, style, sentence.rest);
}
