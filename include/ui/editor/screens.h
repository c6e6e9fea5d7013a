/* The editor's screens. Each opens only those that come after it here. */
#pragma once

#include "ui/editor/editor_ui.h"

/* The way in from the menu: the user's own packs, and new ones. The packs are read again when it
 * closes, so no screen beneath may hold on to a pack. */
void pack_chooser_open(App *app);

/* The levels of a pack. Takes over the editor. With `paints` it goes straight on to the next. */
void level_list_open(App *app, Editor *editor, bool paints);

/* Where the selected level's board is painted, or its pile is built. */
void paint_screen_open(App *app, EditorUi *ui);

/* How the bots fare on each level, and where they fail on the selected one. */
void difficulty_screen_open(App *app, EditorUi *ui);

/* The pack's own keys. */
void pack_properties_open(App *app, EditorUi *ui);

/* The level's other keys, for a path of {0}, or what is nested in one of them. */
void properties_open(App *app, EditorUi *ui, const KeyPath *path);

/* Goals, obstacles or boosters. Returns false, and opens nothing, for any other key. */
bool count_table_open(App *app, EditorUi *ui, const LevelKey *key);

/* The elements, sources, drops or triggers at a path. Choosing one calls `open_entry`. */
typedef void EntryOpener(App *app, EditorUi *ui, const KeyPath *path);
void entry_list_open(App *app, EditorUi *ui, const KeyPath *path, EntryOpener *open_entry);

/* Where an element's sprite for medium or large tiles is drawn. */
void sprite_screen_open(App *app, EditorUi *ui, const char *name, bool is_large);
