/* Boards as text that can be both read and printed, for before-and-after tests.
 *
 * A sketch has a line for each row and a word for each cell. A colon parts the board before, on
 * the left, from the board after:
 *
 *     "r  g  r= r  :  - - - -\n"
 *     "bj yi 2  _  :  bj y 1 _\n"
 *
 * A word starts with what the cell holds:
 *     r g b y p o w  a candy    .  a candy of any colour    -  empty      _  hole
 *     *  rainbow     !  dynamite     @  cake    c  chocolate    1-5  frosting
 *     B  bomb        E  ember        ?  (after only) anything at all
 * and goes on with any of these, in this order:
 *     =  row     |  column     #  wrapped     f  fish     t9  a fuse of 9
 *     i  ice     k  chain      j  jelly, each written once for each layer
 *     x  exit    ]  rope on the right         ,  rope below
 *     < > ^ v  belt            (c4)  portal to c4
 * A wall is #. A level's own element is spelled out in its slot's place:
 * "{owl:2}", "r{web}{sand}". */
#pragma once

#include "game/mode.h"

/* How many layers of a built-in element a cell has, and the cell with so many if they are any. */
uint8_t layers_of(Cell cell, const char *name);
Cell with_layers(Cell cell, const char *name, int layers);

/* The plane of a built-in element. */
#define PLANE_OF(name) plane_of_element(element_named(NULL, name))

/* The board on the left, or the only one. */
Board sketch_board(const char *sketch);
Board sketch_board_with(const Elements *elements, const char *sketch);

/* A mode's default level on that board, to be adjusted and then started. */
Level sketch_level(ModeId mode, const char *sketch);

/* Prepares the level, which must be sound, and deals it with its own boosters. */
Game sketch_start(Level *level, uint64_t seed);

/* Reads the next of `moves`, which must be legal; returns false if there is none. */
bool sketch_take_move(const Game *game, const char **moves, Move *move);

/* Plays moves, which must be legal, written with spaces between them. `trace` may be NULL. */
void sketch_play(Game *game, const char *moves, Trace *trace);

void sketch_print(const Elements *elements, const Board *board);

/* Prints two boards side by side, then the cells in which they differ. */
void sketch_print_difference(const Elements *elements, const Board *expected, const Board *found);

/* Whether `board` is the sketch's board on the right, or its only one. Prints how it is not.
 * Sources do not show in a sketch, and are not compared. */
bool sketch_matches(const Elements *elements, const Board *board, const char *sketch);
#define assert_board(board, sketch) assert_true(sketch_matches(NULL, board, sketch))

/* The cells named in `names`, such as "a1 c4". */
Cells sketch_cells(const char *names);

/* Whether `cells` are just those named. Prints them if not. */
bool sketch_names_cells(Cells cells, const char *names);
#define assert_cells(cells, names) assert_true(sketch_names_cells(cells, names))
