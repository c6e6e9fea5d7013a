/* The user's own folders, as the XDG base directory specification places them. */
#pragma once

/* The folder that `variable` names if that is an absolute path, else `usual` under the user's home.
 * The caller frees it. */
char *xdg_folder(const char *variable, const char *usual);

static inline char *xdg_data_home(void)
{
    return xdg_folder("XDG_DATA_HOME", ".local/share");
}
