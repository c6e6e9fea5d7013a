#include "cli/progress_bar.h"

#include <math.h>
#include <unistd.h>

#include "base/clock.h"

enum { FIRST_DELAY = 250000, REDRAW_DELAY = 100000, BAR_WIDTH = 30, LINE_WIDTH = 60 };

void progress_bar_print(FILE *stream, double share, int width)
{
    const long filled = lround(share * width);
    for (int column = 0; column < width; column++)
        fputc(column < filled ? '#' : '.', stream);
}

ProgressBar progress_bar_start(const char *label, double total)
{
    const int64_t due = isatty(STDERR_FILENO) ? clock_microseconds() + FIRST_DELAY : INT64_MAX;
    return (ProgressBar){
        .label = label, .total = total, .due = due, .lock = PTHREAD_MUTEX_INITIALIZER};
}

ProgressBar progress_bar_say(const char *label)
{
    return (ProgressBar){.is_shown = isatty(STDERR_FILENO) && fputs(label, stderr) != EOF};
}

void progress_bar_advance(void *shared, uint64_t steps)
{
    ProgressBar *bar = shared;
    pthread_mutex_lock(&bar->lock);
    bar->done += (double)steps;
    const int64_t now = clock_microseconds();
    if (now >= bar->due) {
        bar->due = now + REDRAW_DELAY;
        bar->is_shown = true;
        fprintf(stderr, "\r%s ", bar->label);
        progress_bar_print(stderr, bar->done / bar->total, BAR_WIDTH);
        fprintf(stderr, " %3.0f%%", floor(100 * bar->done / bar->total));
    }
    pthread_mutex_unlock(&bar->lock);
}

void progress_bar_hide(ProgressBar *bar)
{
    if (bar->is_shown)
        fprintf(stderr, "\r%*s\r", LINE_WIDTH, "");
    bar->is_shown = false;
}
