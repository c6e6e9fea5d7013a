#include "editor/own_packs.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <wchar.h>
#include <wctype.h>

#include "base/durable.h"
#include "base/text.h"

enum { STEM_MAX = 40 };

/* The title's letters and digits in small case, with a dash between words. */
static char *stem_of(const char *title)
{
    wchar_t letters[STEM_MAX + 1] = {0}, stem[STEM_MAX + 1] = {0};
    mbstowcs(letters, title, STEM_MAX);
    size_t length = 0;
    for (const wchar_t *letter = letters; *letter; letter++)
        if (iswalnum((wint_t)*letter))
            stem[length++] = (wchar_t)towlower((wint_t)*letter);
        else if (length && iswalnum((wint_t)letter[1]))
            stem[length++] = L'-';
    return text_format("%ls", length ? stem : L"pack");
}

static char *path_for(const char *id)
{
    char *folder = installed_packs_own_folder(), *path = text_format("%s/%s.json", folder, id);
    free(folder);
    return path;
}

static bool is_taken(const InstalledPacks *packs, const char *id)
{
    char *path = path_for(id);
    const bool exists = lstat(path, &(struct stat){0}) == 0;
    free(path);
    return exists || installed_packs_find(packs, id);
}

static char *free_id(const InstalledPacks *packs, const char *title)
{
    char *stem = stem_of(title), *id = text_copy(stem);
    for (int number = 2; is_taken(packs, id); number++) {
        free(id);
        id = text_format("%s-%d", stem, number);
    }
    free(stem);
    return id;
}

char *own_packs_add(const InstalledPacks *packs, Draft *draft, const char *title, Errors *errors)
{
    char *id = free_id(packs, title), *path = path_for(id);
    bool ok = draft_set_pack_key(draft, "packId", id, errors) &&
              draft_set_pack_key(draft, "title", title, errors);
    char *text = draft_text(draft);
    durable_make_folders(path); /* if it fails so does the writing, which says why */
    ok = ok && durable_write(path, text, strlen(text), errors);
    free(text);
    free(id);
    if (ok)
        return path;
    free(path);
    return NULL;
}
