#include "view/star_needs.h"

#include "base/text.h"
#include "game/mode.h"
#include "view/widgets.h"

/* What stars can depend on. Each is a number, of which more is never worse. */
typedef enum {
    MERIT_SCORE,
    MERIT_GOALS, /* in percent of each goal's count */
    MERIT_MOVES_LEFT,
    MERIT_SECONDS_LEFT,
    MERIT_TRAY_ROOM,
    MERIT_NO_BOOSTER,
    MERIT_NO_UNDO,
} Merit;
enum { MERIT_COUNT = MERIT_NO_UNDO + 1, WHOLE = 100, GOALS_BEST = 10 * WHOLE };

/* A game as it might end. */
typedef struct {
    Game game;
    bool used_undo;
} Win;

static int64_t best_of(const Level *level, Merit merit)
{
    const int64_t best[MERIT_COUNT] = {SCORE_MAX,
                                       GOALS_BEST,
                                       level->move_limit,
                                       level->time_limit,
                                       level->pile.flower_count ? level->pile.tray_size : 0,
                                       1,
                                       1};
    return best[merit];
}

/* With which a game can be won at all. */
static int64_t worst_of(const Level *level, Merit merit)
{
    return merit == MERIT_SCORE ? level->target_score : merit == MERIT_GOALS ? WHOLE : 0;
}

static void set_merit(Win *win, Merit merit, int64_t value)
{
    Game *game = &win->game;
    const Level *level = game->level;
    switch (merit) {
    case MERIT_SCORE:
        game->score = value;
        break;
    case MERIT_GOALS:
        for (int i = 0; i < level->goal_count; i++)
            game->tally[i] = (uint32_t)(level->goals[i].count * value / WHOLE);
        break;
    case MERIT_MOVES_LEFT:
        game->moves_used = level->move_limit - (int)value;
        break;
    case MERIT_SECONDS_LEFT:
        game->clock = level_milliseconds(level) - 1000 * (uint32_t)value;
        break;
    case MERIT_TRAY_ROOM:
        if (level->pile.flower_count)
            game->bloom.tray_peak = (uint8_t)(level->pile.tray_size - value);
        break;
    case MERIT_NO_BOOSTER:
        game->boosters_used = !value;
        break;
    case MERIT_NO_UNDO:
        win->used_undo = !value;
        break;
    }
}

/* The least of one merit that earns the stars, by halving. Leaves it at its best. */
static int64_t least_needed(Win *win, Merit merit, int stars)
{
    const int64_t best = best_of(win->game.level, merit);
    int64_t low = worst_of(win->game.level, merit), high = best;
    while (low < high) {
        const int64_t middle = low + (high - low) / 2;
        set_merit(win, merit, middle);
        if (game_stars(&win->game, win->used_undo) >= stars)
            high = middle;
        else
            low = middle + 1;
    }
    set_merit(win, merit, best);
    return low;
}

static void add_need(StarNeeds *needs, Merit merit, int64_t least)
{
    char *const text = needs->text;
    const size_t size = sizeof needs->text;
    const char *lead = *text ? ", " : "";
    const int count = (int)MIN(least, INT32_MAX);
    if (merit == MERIT_SCORE)
        text_append(text, size, "%s point%s", widget_numeral(least).text, TEXT_PLURAL(count));
    else if (merit == MERIT_GOALS)
        text_append(text, size, "%s%d%% of each goal", lead, count);
    else if (merit == MERIT_MOVES_LEFT)
        text_append(text, size, "%ssave %d move%s", lead, count, TEXT_PLURAL(count));
    else if (merit == MERIT_SECONDS_LEFT)
        text_append(text, size, "%ssave %s", lead, widget_clock(count).text);
    else if (merit == MERIT_TRAY_ROOM)
        text_append(text, size, "%skeep %d free in the tray", lead, count);
    else
        text_append(text, size, "%sno %s", lead, merit == MERIT_NO_UNDO ? "undo" : "booster");
}

static StarNeeds after_stars(int stars, const char *text)
{
    StarNeeds needs = {0};
    for (int i = 0; i < stars; i++)
        text_append(needs.text, sizeof needs.text, "★");
    text_append(needs.text, sizeof needs.text, " %s", text);
    return needs;
}

StarNeeds star_needs(const Game *game, int stars)
{
    const Level *level = game->level;
    Win win = {.game = *game};
    win.game.status = STATUS_WON;
    for (Merit merit = 0; merit <= MERIT_NO_UNDO; merit++)
        set_merit(&win, merit, best_of(level, merit));
    StarNeeds needs = {0};
    if (!level_has_goal(level) || game_stars(&win.game, false) < stars)
        return needs;
    for (Merit merit = 0; merit <= MERIT_NO_UNDO; merit++) {
        const int64_t least = least_needed(&win, merit, stars);
        if (least > worst_of(level, merit))
            add_need(&needs, merit, least + (merit == MERIT_MOVES_LEFT ? game->moves_granted : 0));
    }
    return *needs.text ? after_stars(stars, needs.text) : needs;
}

StarNeeds star_needs_now(const Game *game, bool used_undo)
{
    Win win = {*game, used_undo};
    win.game.status = STATUS_WON;
    const int held = MAX(game_stars(&win.game, used_undo), 1);
    set_merit(&win, MERIT_SCORE, SCORE_MAX); /* the two that only ever rise */
    set_merit(&win, MERIT_GOALS, GOALS_BEST);
    return star_needs(game, MIN(held + 1, game_stars(&win.game, used_undo)));
}
