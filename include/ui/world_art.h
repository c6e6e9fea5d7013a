/* A world's character and its picture, for the screens that show them. */
#pragma once

#include "format/world.h"
#include "play/campaign.h"
#include "ui/app.h"
#include "ui/phrases.h"

/* The cells that an image takes here: in pixels with 256 colours, else as its ASCII art, if any. */
Size world_art_size(const App *app, const Image *image);

/* The character's portrait at the left of `rect`, if that leaves room for words. Takes that room
 * off the rect. */
void world_art_portrait(App *app, Rect *rect, const World *world);

/* `words`, as the character's if there is one. */
Phrase world_art_quote(const World *world, const char *words);

/* The same at the top of `rect`. Takes those rows off it. */
void world_art_speech(App *app, Rect *rect, const World *world, const char *words);
int world_art_speech_rows(App *app, int width, const World *world, const char *words);

/* The portrait with the words beside it, halfway down. What does not fit is left out. */
enum { WORLD_ART_PORTRAIT_ROWS = CHARACTER_SIDE / 2 };
void world_art_character(App *app, Rect rect, const World *world, const char *words);

/* What the character says at a level of the pack; may be empty. */
const char *world_art_line(const World *world, LevelRef level);

/* The picture, centred in `rect` and as large as fits. It is grey, but for as many of its pieces as
 * `stars` is of `most`. */
void world_art_picture(App *app, Rect rect, const World *world, int stars, int most);

/* The same at its own size, over a line that counts `what` fills it: "3 of 8 ranks won". If that
 * fits at the top of `rect`, it takes those rows off it. */
enum { WORLD_ART_TALLY_ROWS = IMAGE_HEIGHT_MAX / 2 + 1 };
void world_art_tally(App *app, Rect *rect, const World *world, int count, int most,
                     const char *what);
