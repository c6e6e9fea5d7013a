#include "support/scratch.h"

#include <ftw.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/file.h"
#include "base/memory.h"
#include "base/text.h"
#include "support/test.h"

static char *folder;
static struct {
    char **items;
    size_t count, capacity;
} kept;

char *scratch_keep(char *text)
{
    return *LIST_APPEND(&kept) = text;
}

int scratch_setup(void **state)
{
    (void)state;
    const char *parent = getenv("TMPDIR");
    folder = scratch_keep(text_format("%s/sweetfall-XXXXXX", parent ? parent : "/tmp"));
    return mkdtemp(folder) ? setenv("XDG_STATE_HOME", scratch_path("state"), 1) : -1;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

int scratch_teardown(void **state)
{
    (void)state;
    const int result = nftw(folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
    while (kept.count)
        free(kept.items[--kept.count]);
    folder = NULL;
    return result;
}

const char *scratch_path(const char *name)
{
    assert_non_null(folder);
    return scratch_keep(text_format("%s/%s", folder, name));
}

const char *scratch_write(const char *name, const char *text)
{
    for (const char *slash = name; (slash = strchr(slash + 1, '/'));)
        mkdir(scratch_path(scratch_keep(text_format("%.*s", (int)(slash - name), name))), 0700);
    const char *path = scratch_path(name);
    FILE *file = fopen(path, "w");
    assert_non_null(file);
    fputs(text, file);
    assert_int_equal(fclose(file), 0);
    return path;
}

void scratch_copy(const char *fixtures, const char *name)
{
    const char *command = scratch_keep(text_format("cp -R %s '%s'", fixtures, scratch_path(name)));
    assert_int_equal(system(command), 0);
}

const char *scratch_read(const char *name)
{
    Errors errors = {0};
    size_t size;
    char *text = file_read(scratch_path(name), 64 * (size_t)MEBIBYTE, &size, &errors);
    errors_free(&errors);
    return scratch_keep(text);
}
