/* What the views of the games on a grid share. There the scene's cursor is a Spot. */
#pragma once

#include "view/grid.h"
#include "view/mode_view.h"

/* These three are members of a ModeView as they are. */
Size grid_scene_size(const Level *level, TileSize tiles);
Rect grid_scene_around_cursor(const Scene *scene);
void grid_scene_thumbnail(const Game *game, const Skin *skin, Canvas *canvas, Rect rect);

Grid grid_scene_grid(const Scene *scene);

/* Puts a cursor that is on no cell in the middle. */
void grid_scene_keep_cursor(Scene *scene);
void grid_scene_step(Scene *scene, Direction direction);

/* Rests the terminal's cursor on the scene's. */
void grid_scene_focus(const Scene *scene, Canvas *canvas);

/* The cell at a place on the screen; false for a hole, and outside the board. */
bool grid_scene_spot_at(const Scene *scene, Point point, Spot *spot);

/* The cursor or the held piece. The hint is the mode's to add. */
Highlights grid_scene_highlights(const Scene *scene);
