#include "cli/win_rate.h"

#include <math.h>
#include <stdlib.h>

const Option option_win_rate = {
    .name = "win-rate",
    .kind = OPTION_TEXT,
    .value = "P[:Q]",
    .help = "the bot's share of wins, from P to Q along the pack (0.5)",
};

/* Reads "0.6" or "60%". Returns what follows, or NULL. */
static const char *read_share(const char *text, Millionths *share)
{
    char *end;
    double value = strtod(text, &end);
    if (*end == '%') {
        value /= 100;
        end++;
    }
    if (!(value > 0 && value <= 1))
        return NULL;
    *share = (Millionths)lround(value * MILLION);
    return end;
}

bool win_rate_read(const Arguments *arguments, WinRateSlope *slope)
{
    const char *text = arguments_text(arguments, &option_win_rate);
    const char *rest = read_share(text ? text : "0.5", &slope->first);
    slope->last = slope->first;
    if (rest && *rest == ':')
        rest = read_share(rest + 1, &slope->last);
    if (!rest || *rest)
        usage_error(
            arguments->command,
            "--win-rate takes shares above 0 and up to 1, like 0.6, 60%% or 0.9:0.3, not \"%s\"",
            text);
    return rest && !*rest;
}

Millionths win_rate_at(WinRateSlope slope, size_t index, size_t count)
{
    if (index == 0 || index + 1 == count)
        return index ? slope.last : slope.first;
    const double share =
        slope.first + ((double)slope.last - slope.first) * (double)index / (double)(count - 1);
    /* To the nearest thousandth, since a pack may keep it. */
    return (Millionths)lround(share / 1000) * 1000;
}
