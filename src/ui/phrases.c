#include "ui/phrases.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "game/duel.h"
#include "game/goals.h"
#include "modes/modes.h"
#include "play/daily.h"
#include "view/duel/standing.h"
#include "view/goal_words.h"
#include "view/widgets.h"

void phrase_add(Phrase *phrase, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *part = text_vformat(format, arguments);
    va_end(arguments);
    text_append(phrase->text, sizeof phrase->text, "%s%s", *phrase->text ? " · " : "", part);
    free(part);
}

Phrase phrase_level_name(const Level *level)
{
    Phrase phrase = {0};
    if (*level->title)
        phrase_add(&phrase, "%s", level->title);
    else
        phrase_add(&phrase, "%s%s", level->id_is_number ? "Level " : "", level->id);
    return phrase;
}

Phrase phrase_level_ref_name(LevelRef ref)
{
    const Level level = pack_level(ref.pack, ref.index);
    return phrase_level_name(&level);
}

Phrase phrase_level_title(const Pack *pack, const Level *level)
{
    Phrase phrase = {0};
    const size_t index = pack ? pack_find(pack, level->id) : 0;
    const bool listed = pack && pack->count > 1 && index < pack->count;
    if (listed)
        phrase_add(&phrase, "%s %zu", pack->title, index + 1);
    else if (pack && pack->count > 1)
        phrase_add(&phrase, "%s", pack->title);
    if (!listed || *level->title)
        phrase_add(&phrase, "%s", phrase_level_name(level).text);
    return phrase;
}

/* NULL unless it is a day's deal. */
static const char *daily_word(const Record *record)
{
    const bool is_practice = strcmp(record->pack_key.text, DAILY_PRACTICE_KEY) == 0;
    return record->is_counted ? "Daily" : is_practice ? "Practice" : NULL;
}

Phrase phrase_game_name(const Record *record)
{
    Phrase phrase = {0};
    if (daily_word(record))
        phrase_add(&phrase, "%s", daily_word(record));
    phrase_add(&phrase, "%s", phrase_level_name(&record->level).text);
    return phrase;
}

Phrase phrase_game_title(const Pack *pack, const Record *record)
{
    if (!daily_word(record))
        return phrase_level_title(pack, &record->level);
    Phrase phrase = {0};
    phrase_add(&phrase, "%s %s", daily_word(record), record->level.id);
    phrase_add(&phrase, "%s", phrase_level_name(&record->level).text);
    return phrase;
}

Phrase phrase_limits(const Level *level)
{
    Phrase phrase = {0};
    phrase_add(&phrase, "%s", mode_names[level->mode->id]);
    if (level->move_limit)
        phrase_add(&phrase, "%d move%s", level->move_limit, TEXT_PLURAL(level->move_limit));
    if (level->rounds)
        phrase_add(&phrase, "%d round%s", level->rounds, TEXT_PLURAL(level->rounds));
    if (level->time_limit)
        phrase_add(&phrase, "%d:%02d", level->time_limit / 60, level->time_limit % 60);
    if (level->pile.flower_count)
        phrase_add(&phrase, "%d flowers", level->pile.flower_count);
    return phrase;
}

static void add_points(Phrase *phrase, int64_t points)
{
    if (points > 0)
        phrase_add(phrase, "%s points", widget_numeral(points).text);
}

static void add_goal(Phrase *phrase, const Level *level, int goal, int count, const Skin *skin)
{
    phrase_add(phrase, "%s", goal_words_order(skin, level, goal, count).text);
}

Phrase phrase_goal(const Level *level, int goal, const Skin *skin)
{
    Phrase phrase = {0};
    add_goal(&phrase, level, goal, level->goals[goal].count, skin);
    return phrase;
}

Phrase phrase_goals(const Level *level, const Skin *skin)
{
    Phrase phrase = {0};
    add_points(&phrase, level->target_score);
    for (int i = 0; i < level->goal_count; i++)
        add_goal(&phrase, level, i, level->goals[i].count, skin);
    return phrase;
}

Phrase phrase_goals_left(const Game *game, const Skin *skin)
{
    const Level *level = game->level;
    Phrase phrase = {0};
    add_points(&phrase, level->target_score - game->score);
    for (int i = 0; i < level->goal_count; i++)
        if (goal_left(game, i) > 0)
            add_goal(&phrase, level, i, goal_left(game, i), skin);
    return phrase;
}

Phrase phrase_ending(const Game *game)
{
    Phrase phrase = {0};
    phrase_add(&phrase, "%s", game->ending ? ending_names[game->ending] : "game over");
    phrase.text[0] = (char)toupper(phrase.text[0]);
    return phrase;
}

Phrase phrase_duel_scores(const Seats *seats, const Game *game)
{
    Phrase phrase = {0};
    for (Side side = SIDE_PLAYER; side <= SIDE_RIVAL; side++) {
        const Sentence name = standing_name(&seats->of[side]);
        const size_t length = strlen(name.name);
        const bool ends_in_digit =
            !*name.rest && length && isdigit((unsigned char)name.name[length - 1]);
        phrase_add(&phrase, "%s%s %s", name.name, ends_in_digit ? ":" : name.rest,
                   widget_numeral(duel_side(game, side).score).text);
    }
    return phrase;
}

Phrase phrase_stars(Standing standing)
{
    Phrase phrase = {0};
    if (standing.winnable)
        phrase_add(&phrase, "★ %d/%zu", standing.stars, STARS_MAX * standing.winnable);
    return phrase;
}

Phrase phrase_bot(BotSpec bot)
{
    const char *casual = bot.skill < 4 * MILLION / 10    ? "gentle"
                         : bot.skill <= 6 * MILLION / 10 ? "casual"
                         : bot.skill <= 8 * MILLION / 10 ? "keen"
                                                         : "sharp";
    Phrase phrase = {0};
    phrase_add(&phrase, "%s bot", bot.kind == BOT_CASUAL ? casual : bot_names[bot.kind]);
    return phrase;
}

Phrase phrase_marks(Marks marks)
{
    Phrase phrase = {0};
    if (marks.undo)
        phrase_add(&phrase, "undo");
    if (marks.boosters)
        phrase_add(&phrase, "boosters");
    if (marks.hints)
        phrase_add(&phrase, "hints");
    return phrase;
}
