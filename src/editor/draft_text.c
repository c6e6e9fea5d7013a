/* Printing a draft. */
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "editor/draft_tree.h"
#include "editor/rewrite.h"
#include "format/expedition_check.h"
#include "format/pack_json.h"
#include "json/tidy.h"

/* A level that has moved from the position that is its id needs the id written. It is taken out
 * again after printing, so that moving the level back leaves no trace. */
char *draft_text(const Draft *draft)
{
    if (!draft->root)
        return json_tidy(draft->levels->child);
    bool *needs_id = memory_new(draft->count + 1, sizeof *needs_id);
    for (size_t i = 0; i < draft->count; i++) {
        const DraftEntry *entry = &draft->items[i];
        needs_id[i] = entry->position != i + 1 && !draft_has_key(draft, i, "levelId");
        if (needs_id[i])
            draft_write_id(entry);
    }
    char *text = json_tidy(draft->root);
    for (size_t i = 0; i < draft->count; i++)
        if (needs_id[i])
            level_rewrite_key(draft->items[i].json, KEY_LEVEL_ID, NULL);
    free(needs_id);
    return text;
}

char *draft_file_text(const Draft *draft, Errors *errors)
{
    if (!draft_defaults_are_readable(draft)) {
        errors_add(
            errors,
            "not written: the pack's defaults use an element that no level defines any more");
        return NULL;
    }
    char *text = draft_text(draft);
    if (strlen(text) <= PACK_SIZE_MAX)
        return text;
    errors_add(errors, "not written: laid out tidily, the pack would pass the limit of %d MiB",
               PACK_SIZE_MAX / MEBIBYTE);
    free(text);
    return NULL;
}

bool draft_pack(const Draft *draft, Pack *pack, Errors *errors)
{
    char *text = draft_text(draft);
    const bool ok = pack_parse(pack, text, strlen(text), draft->name, errors);
    free(text);
    return ok;
}

bool draft_check_expedition(const Draft *draft, Errors *errors)
{
    if (!json_is_given(json_member(draft->root, "expedition")))
        return true;
    Pack pack;
    const bool ok =
        draft_pack(draft, &pack, errors) && expedition_check_pack(&pack, draft->name, errors);
    pack_free(&pack);
    return ok;
}
