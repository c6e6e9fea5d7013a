#include "base/palette.h"

#include "base/util.h"

enum { RED, GREEN, BLUE, CHANNEL_COUNT };
enum { BASIC_BLACK = 0, BASIC_WHITE = 7, BASIC_COUNT = 8 };

static const int cube_places[CHANNEL_COUNT] = {CUBE_STEPS * CUBE_STEPS, CUBE_STEPS, 1};

/* The first sixteen, and the terminal's own, are taken for what they usually look like. */
static int unvarying(int color)
{
    static const uint8_t usual[CUBE_FIRST] = {16,  160, 40, 184, 20, 164, 44, 254,
                                              244, 196, 46, 226, 63, 201, 51, 231};
    return color >= CUBE_FIRST ? color : usual[color < 0 ? BASIC_WHITE : color];
}

static int cube_step(int color, int channel)
{
    return (color - CUBE_FIRST) / cube_places[channel] % CUBE_STEPS;
}

static int level_of(int color, int channel)
{
    color = unvarying(color);
    if (color >= GREY_FIRST)
        return 8 + 10 * (color - GREY_FIRST);
    const int step = cube_step(color, channel);
    return step ? 55 + 40 * step : 0;
}

static int distance_to(int color, const int levels[CHANNEL_COUNT])
{
    int distance = 0;
    for (int channel = RED; channel <= BLUE; channel++) {
        const int gap = level_of(color, channel) - levels[channel];
        distance += gap * gap;
    }
    return distance;
}

int palette_distance(int a, int b)
{
    return distance_to(a, (int[]){level_of(b, RED), level_of(b, GREEN), level_of(b, BLUE)});
}

/* Of the cube's levels, which are 0 and then 95, 135 and so on. Halfway goes to the lower. */
static int nearest_step(int level)
{
    return level <= 95 / 2 ? 0 : MAX(1, (level - 36) / 40);
}

int16_t palette_nearest(long rgb)
{
    const int levels[] = {(int)(rgb >> 16 & 0xff), (int)(rgb >> 8 & 0xff), (int)(rgb & 0xff)};
    int cube = CUBE_FIRST, sum = 0;
    for (int channel = RED; channel <= BLUE; channel++) {
        cube += nearest_step(levels[channel]) * cube_places[channel];
        sum += levels[channel];
    }
    /* The nearest grey is that to the channels' mean, of 8, 18 and so on. */
    const int grey = GREY_FIRST + MIN((sum - 10) / 30, GREY_STEPS - 1);
    return (int16_t)(distance_to(grey, levels) < distance_to(cube, levels) ? grey : cube);
}

int16_t palette_mix(int from, int to, int percent)
{
    long rgb = 0;
    for (int channel = RED; channel <= BLUE; channel++) {
        const int level = level_of(from, channel);
        rgb = rgb << 8 | (level + (level_of(to, channel) - level) * percent / 100);
    }
    return palette_nearest(rgb);
}

static double luminance(int color)
{
    static const double weights[CHANNEL_COUNT] = {0.2126, 0.7152, 0.0722};
    double sum = 0;
    for (int channel = RED; channel <= BLUE; channel++) {
        const double level = level_of(color, channel) / 255.0;
        /* Within 0.002 of sRGB's curve, whose pow() would be a twentieth of a frame's time. */
        sum += weights[channel] * level * (0.0125 + level * (0.6822 + level * 0.3053));
    }
    return sum;
}

double palette_contrast(int a, int b)
{
    const double one = luminance(a) + 0.05, other = luminance(b) + 0.05;
    return MAX(one, other) / MIN(one, other);
}

/* A basic colour has a bit for each channel, which is set here for the stronger ones. */
int16_t palette_basic(int color)
{
    enum { NEARLY_BLACK = 60 };
    if (color < CUBE_FIRST)
        return (int16_t)(color % BASIC_COUNT);
    const int red = level_of(color, RED), green = level_of(color, GREEN),
              blue = level_of(color, BLUE);
    const int most = MAX(red, MAX(green, blue)), least = MIN(red, MIN(green, blue));
    if (most == least)
        return most < NEARLY_BLACK ? BASIC_BLACK : BASIC_WHITE;
    const int middle = (most + least) / 2;
    return (int16_t)((red >= middle) << RED | (green >= middle) << GREEN |
                     (blue >= middle) << BLUE);
}

bool palette_is_grey(int color)
{
    const int green = level_of(color, GREEN);
    return level_of(color, RED) == green && level_of(color, BLUE) == green;
}

int16_t palette_lighter(int color, int steps)
{
    enum { GREYS_TO_A_STEP = 4 };
    color = unvarying(color);
    if (color >= GREY_FIRST)
        return (int16_t)CLAMP(color + steps * GREYS_TO_A_STEP, GREY_FIRST, PALETTE_LAST);
    /* A channel that fell to nothing would make the colour garish, so it waits for the others. */
    const int most =
        MAX(cube_step(color, RED), MAX(cube_step(color, GREEN), cube_step(color, BLUE)));
    int lighter = CUBE_FIRST;
    for (int channel = RED; channel <= BLUE; channel++) {
        const int step = cube_step(color, channel), least = step && most + steps > 1;
        lighter += CLAMP(step + steps, least, CUBE_STEPS - 1) * cube_places[channel];
    }
    return (int16_t)lighter;
}
