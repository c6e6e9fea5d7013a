#include "cli/heat_map.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static bool wants_colour(void)
{
    const char *no_color = getenv("NO_COLOR"), *term = getenv("TERM");
    return isatty(STDOUT_FILENO) && !(no_color && *no_color) && term && strcmp(term, "dumb") != 0;
}

/* `warmth` is from 0 to 1. */
static void print_coloured(int percent, double warmth)
{
    static const uint8_t pale_to_red[] = {230, 229, 222, 215, 209, 203, 196}; /* of the 256 */
    const size_t hottest = COUNT_OF(pale_to_red) - 1;
    printf("\033[38;5;16;48;5;%dm%3d \033[m", pale_to_red[lround(warmth * (double)hottest)],
           percent);
}

static void print_cell(const Losses *losses, Spot spot, uint32_t hottest)
{
    const uint32_t heat = losses->heat[spot];
    const int percent = (int)lround(100 * losses_share(losses, heat));
    if (!heat)
        printf("  . ");
    else if (wants_colour())
        print_coloured(percent, (double)heat / hottest);
    else
        printf("%3d ", percent);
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
        printf("\n%4d  ", row + 1);
        for (int col = 0; col < area.cols; col++)
            if (cells_has(area.cells, spot_at(row, col)))
                print_cell(losses, spot_at(row, col), losses->heat[hottest]);
            else
                printf("    ");
    }
    putchar('\n');
}
