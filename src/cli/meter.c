#include "cli/meter.h"

#include <math.h>
#include <unistd.h>

#include "base/clock.h"

enum { FIRST_DELAY = 250000, REDRAW_DELAY = 100000, BAR_WIDTH = 30, LINE_WIDTH = 60 };

void meter_bar(FILE *stream, double share, int width)
{
    const long filled = lround(share * width);
    for (int column = 0; column < width; column++)
        fputc(column < filled ? '#' : '.', stream);
}

Meter meter_start(const char *label, double total)
{
    const int64_t due = isatty(STDERR_FILENO) ? clock_microseconds() + FIRST_DELAY : INT64_MAX;
    return (Meter){.label = label, .total = total, .due = due, .lock = PTHREAD_MUTEX_INITIALIZER};
}

void meter_advance(void *shared, uint64_t steps)
{
    Meter *meter = shared;
    pthread_mutex_lock(&meter->lock);
    meter->done += (double)steps;
    const int64_t now = clock_microseconds();
    if (now >= meter->due) {
        meter->due = now + REDRAW_DELAY;
        meter->is_shown = true;
        fprintf(stderr, "\r%s ", meter->label);
        meter_bar(stderr, meter->done / meter->total, BAR_WIDTH);
        fprintf(stderr, " %3.0f%%", floor(100 * meter->done / meter->total));
    }
    pthread_mutex_unlock(&meter->lock);
}

void meter_hide(Meter *meter)
{
    if (meter->is_shown)
        fprintf(stderr, "\r%*s\r", LINE_WIDTH, "");
    meter->is_shown = false;
}
