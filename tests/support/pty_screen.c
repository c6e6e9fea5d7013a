/* Reading the screen of a Pty, and waiting for what it shows. */
#include "support/pty.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

#include "base/memory.h"

VTermScreenCell pty_cell(const Pty *pty, int x, int y)
{
    VTermScreenCell cell = {0};
    vterm_screen_get_cell(vterm_obtain_screen(pty->vterm), (VTermPos){.row = y, .col = x}, &cell);
    return cell;
}

static char *write_row(const Pty *pty, int y, int cols, char *text)
{
    for (int x = 0; x < cols;) {
        const VTermScreenCell cell = pty_cell(pty, x, y);
        const wchar_t character = cell.chars[0] ? (wchar_t)cell.chars[0] : L' ';
        const size_t size = wcrtomb(text, character, &(mbstate_t){0});
        text += size <= MB_LEN_MAX ? size : 0;
        x += cell.width == 2 ? 2 : 1;
    }
    *text++ = '\n';
    return text;
}

const char *pty_text(Pty *pty)
{
    int rows, cols;
    vterm_get_size(pty->vterm, &rows, &cols);
    free(pty->text);
    char *end = pty->text = memory_new((size_t)rows * (size_t)(cols + 1) + 1, MB_CUR_MAX);
    for (int y = 0; y < rows; y++)
        end = write_row(pty, y, cols, end);
    return pty->text;
}

bool pty_shows(Pty *pty, const char *text)
{
    return strstr(pty_text(pty), text);
}

bool pty_find(Pty *pty, const char *text, int *x, int *y)
{
    const char *at = pty_text(pty), *found = strstr(at, text);
    for (*x = *y = 0; found && at < found;) {
        wchar_t character;
        at += mbrtowc(&character, at, MB_LEN_MAX, &(mbstate_t){0});
        *x = character == L'\n' ? 0 : *x + wcwidth(character);
        *y += character == L'\n';
    }
    return found;
}

static bool shows(Pty *pty, const void *text)
{
    return pty_shows(pty, text);
}

static bool lacks(Pty *pty, const void *text)
{
    return !pty_shows(pty, text);
}

void pty_expect(Pty *pty, const char *text)
{
    pty_wait(pty, shows, text, text);
}

void pty_expect_gone(Pty *pty, const char *text)
{
    pty_wait(pty, lacks, text, text);
}

void pty_click_on(Pty *pty, const char *text)
{
    int x, y;
    pty_expect(pty, text);
    pty_find(pty, text, &x, &y);
    pty_click(pty, x, y);
}

static bool was_wiped_since(Pty *pty, const void *wipes)
{
    return pty->wipes > *(const size_t *)wipes;
}

void pty_sync(Pty *pty)
{
    const size_t wipes = pty->wipes;
    pty_type(pty, "\f");
    pty_wait(pty, was_wiped_since, &wipes, "a redraw");
}

VTermPos pty_cursor(const Pty *pty)
{
    VTermPos place;
    vterm_state_get_cursorpos(vterm_obtain_state(pty->vterm), &place);
    return place;
}

bool pty_is_restored(const Pty *pty)
{
    struct termios now;
    const struct termios *first = &pty->first_modes;
    return tcgetattr(pty->master, &now) == 0 && now.c_lflag == first->c_lflag &&
           now.c_iflag == first->c_iflag && now.c_oflag == first->c_oflag && !pty->cursor_hidden &&
           !pty->alternate_screen && !pty->mouse_on;
}
