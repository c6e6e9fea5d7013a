/* Editing one file in the scratch folder, by the model or through the real program. */
#pragma once

#include "editor/editor.h"
#include "support/player.h"
#include "support/program.h"

#define EDITED_FILE "pack.json"

/* The model */

/* Writes the file first. */
Editor *editing_open(const char *text);
const char *editing_text(const Editor *editor);

/* The program */

/* The second expects no file yet, and so the paint screen of a new pack. */
Pty *editing_start(void);
Pty *editing_start_new(void);

void editing_save(Pty *pty);

/* Types keys that must end the program, and closes the terminal. */
void editing_leave(Pty *pty, const char *keys);

/* The file passes `check`, and playing that level shows the text. */
void editing_expect_playable(const char *id, const char *on_screen);
