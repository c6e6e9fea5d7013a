/* Printing a draft. Each level keeps its text until it changes. */
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "store/draft_tree.h"
#include "store/json_tidy.h"
#include "store/level/rewrite.h"

/* A level that has moved from the position that is its id needs the id written. It has that on
 * loan, only while it is printed, so that moving the level back leaves no trace. */
static const char *text_of(const Draft *draft, size_t index)
{
    DraftEntry *entry = &draft->items[index];
    const bool needs_loan =
        entry->position != index + 1 && !json_is_given(json_member(entry->json, "levelId"));
    if (entry->text && entry->had_loan == needs_loan)
        return entry->text;
    if (needs_loan)
        draft_write_id(entry);
    free(entry->text);
    entry->text = json_tidy_level(entry->json);
    entry->had_loan = needs_loan;
    if (needs_loan)
        level_rewrite_key(entry->json, KEY_LEVEL_ID, NULL);
    return entry->text;
}

char *draft_print_root_with(const Draft *draft, cJSON *items)
{
    cJSON *const levels = draft->levels->child;
    draft->levels->child = items;
    char *text = json_tidy(draft->root);
    draft->levels->child = levels;
    return text;
}

char *draft_text(const Draft *draft)
{
    if (!draft->root)
        return json_tidy(draft->levels->child);
    cJSON *printed = memory_new(draft->count + 1, sizeof *printed);
    for (size_t i = 0; i < draft->count; i++)
        printed[i] = (cJSON){.type = cJSON_Raw,
                             .valuestring = (char *)text_of(draft, i),
                             .next = i + 1 < draft->count ? &printed[i + 1] : NULL};
    char *text = draft_print_root_with(draft, draft->count ? printed : NULL);
    free(printed);
    return text;
}

char *draft_file_text(const Draft *draft, Errors *errors)
{
    char *text = draft_text(draft);
    if (strlen(text) <= PACK_SIZE_MAX)
        return text;
    errors_add(errors, "not written: laid out tidily, the pack would pass the limit of %d MiB",
               PACK_SIZE_MAX / MEBIBYTE);
    free(text);
    return NULL;
}

bool draft_print_ahead(Draft *draft)
{
    if (draft->printed >= draft->count)
        return false;
    text_of(draft, draft->printed++);
    return true;
}

bool draft_pack(const Draft *draft, Pack *pack, Errors *errors)
{
    char *text = draft_text(draft);
    const bool ok = pack_parse(pack, text, strlen(text), draft->name, errors);
    free(text);
    return ok;
}
