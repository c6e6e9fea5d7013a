#include "format/theme_search.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/embedded.h"
#include "base/file.h"
#include "base/memory.h"
#include "base/text.h"
#include "base/xdg.h"
#include "format/theme_json.h"

static char *installed_folder(void)
{
    char *data = xdg_data_home(), *folder = text_format("%s/sweetfall/themes", data);
    free(data);
    return folder;
}

static int find_name(const Paths *names, const char *name)
{
    return text_find(name, (const char *const *)names->items, names->count);
}

static void add_name(Paths *names, const char *name)
{
    if (find_name(names, name) < 0)
        *LIST_APPEND(names) = text_copy(name);
}

static void add_installed(Paths *names)
{
    char *folder = installed_folder();
    Paths files = file_list(folder, "*.json");
    for (size_t i = 0; i < files.count; i++) {
        *strrchr(files.items[i], '.') = '\0';
        add_name(names, strrchr(files.items[i], '/') + 1);
    }
    file_free_paths(&files);
    free(folder);
}

char *theme_beside(const char *name, int step, const char *extra)
{
    Paths names = {0};
    for (const Embedded *file = embedded_themes; file->name; file++)
        add_name(&names, file->name);
    add_installed(&names);
    add_name(&names, extra);
    assert(names.count > 0);

    const int next = find_name(&names, name) + step, last = (int)names.count - 1;
    char *beside = text_copy(names.items[next < 0 ? last : next > last ? 0 : next]);
    file_free_paths(&names);
    return beside;
}

bool theme_load(Theme *theme, const char *name_or_path, Errors *errors)
{
    memset(theme, 0, sizeof *theme);
    theme_apply_built_in(theme, THEME_DEFAULT);
    if (theme_apply_built_in(theme, name_or_path))
        return true;
    char *folder = installed_folder(), *installed = text_format("%s/%s.json", folder, name_or_path);
    free(folder);
    const char *path = file_is_regular(installed) ? installed : name_or_path;
    const bool names_a_file = strpbrk(path, "/.") || access(path, F_OK) == 0;
    const bool ok =
        names_a_file ? theme_apply_file(theme, path, errors) : theme_refuse_name(path, errors);
    free(installed);
    return ok;
}
