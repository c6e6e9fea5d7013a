#include "ui/daily_words.h"

#include <stdlib.h>

#include "base/text.h"
#include "play/game_code.h"
#include "saved/saves.h"
#include "view/widgets.h"

Phrase daily_words_against_par(int moves, int par)
{
    Phrase phrase = {0};
    if (moves == par)
        phrase_add(&phrase, "on par");
    else
        phrase_add(&phrase, "%d %s par", abs(moves - par), moves < par ? "under" : "over");
    return phrase;
}

Phrase daily_words_verdict(const DailyResult *result)
{
    Phrase phrase = {0};
    if (!result->stars)
        phrase_add(&phrase, "Lost, with %d%% done", result->percent_done);
    else if (!result->moves)
        phrase_add(&phrase, "Won");
    else
        phrase_add(&phrase, "Won in %d move%s, %s", result->moves, TEXT_PLURAL(result->moves),
                   daily_words_against_par(result->moves, result->par).text);
    return phrase;
}

Phrase daily_words_waves(const DailyResult *result, const Skin *skin)
{
    static const wchar_t bars[2][DAILY_WAVES_MAX + 1] = {L"▁▂▃▄▅▆▇█", L".:-=+*#@"};
    Phrase phrase = {0};
    for (const char *digit = result->waves; *digit; digit++)
        text_append(phrase.text, sizeof phrase.text, "%lc",
                    (wint_t)bars[skin->ascii][CLAMP(*digit - '1', 0, DAILY_WAVES_MAX - 1)]);
    return phrase;
}

static void add_line(Phrase *lines, Phrase line)
{
    if (*line.text)
        text_append(lines->text, sizeof lines->text, "%s\n", line.text);
}

static Phrase heading_of(const DailyResult *result, const Skin *skin)
{
    static const char *const stars[2][STARS_MAX + 1] = {{"☆☆☆", "★☆☆", "★★☆", "★★★"},
                                                        {"...", "*..", "**.", "***"}};
    Phrase heading = {0};
    phrase_add(&heading, "Sweetfall daily %s %s", day_text(result->day).text,
               stars[skin->ascii][result->stars]);
    return heading;
}

static Phrase figures_of(const Progress *progress, const DailyResult *result)
{
    const int streak = progress_streak_to(progress, result->day);
    Phrase figures = {0};
    phrase_add(&figures, "%s points%s", widget_numeral(result->score).text,
               result->saw_moves ? " with hints" : "");
    if (streak > 1)
        text_append(figures.text, sizeof figures.text, ", %d days running", streak);
    return figures;
}

/* There is none once the day's board has changed. */
static Phrase command_of(const Pack *daily, Day day, const char *play_command)
{
    Record *record = saves_load_daily(day, NULL);
    ShortCodeText code;
    Phrase command = {0};
    if (record && game_code_of(daily, record, &code))
        phrase_add(&command, "%s %s", play_command, code.text);
    record_free(record);
    return command;
}

Phrase daily_words_to_share(const Progress *progress, const Pack *daily, const DailyResult *result,
                            const Skin *skin, const char *play_command)
{
    Phrase lines = {0};
    add_line(&lines, heading_of(result, skin));
    add_line(&lines, daily_words_verdict(result));
    add_line(&lines, daily_words_waves(result, skin));
    add_line(&lines, figures_of(progress, result));
    add_line(&lines, command_of(daily, result->day, play_command));
    return lines;
}
