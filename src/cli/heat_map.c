#include "cli/heat_map.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "saved/settings.h"
#include "view/heat.h"

static bool wants_colour(void)
{
    const char *term = getenv("TERM");
    return isatty(STDOUT_FILENO) && settings_allow_color() && term && strcmp(term, "dumb") != 0;
}

static void print_cell(const Losses *losses, Spot spot)
{
    const int percent = losses_heat_percent(losses, spot);
    if (!percent)
        printf("   .");
    else if (wants_colour())
        printf("\033[38;5;%d;48;5;%dm%4d\033[m", HEAT_INK, heat_color(losses, spot), percent);
    else
        printf("%4d", percent);
}

void heat_map_print(const Level *level, const Losses *losses)
{
    const HeatArea area = heat_area(level);
    const Spot hottest = losses_hottest(losses);
    if (!losses->heat[hottest])
        return;
    printf("\nWhere they left work undone, in %% of lost games; most often at %s:\n     ",
           spot_name(hottest).text);
    for (int col = 0; col < area.cols; col++)
        printf("   %c", 'a' + col);
    for (int row = 0; row < area.rows; row++) {
        printf("\n%4d ", row + 1);
        for (int col = 0, next = 0; col < area.cols; col++) {
            if (!cells_has(area.cells, spot_at(row, col)))
                continue;
            printf("%*s", 4 * (col - next), "");
            print_cell(losses, spot_at(row, col));
            next = col + 1;
        }
    }
    putchar('\n');
}
