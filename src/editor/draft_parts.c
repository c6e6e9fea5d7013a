/* A draft's changes as data. */
#include <string.h>

#include "editor/draft_tree.h"
#include "json/parse.h"
#include "json/tidy.h"

/* The root, with no levels in it. */
static char *print_head(const Draft *draft)
{
    cJSON *const levels = draft->levels->child;
    draft->levels->child = NULL;
    char *text = json_tidy(draft->root);
    draft->levels->child = levels;
    return text;
}

DraftPart draft_part(const Draft *draft, size_t index)
{
    if (index != DRAFT_HEAD)
        return (DraftPart){json_tidy(draft->items[index].json), draft->items[index].position};
    return (DraftPart){.text = draft->root ? print_head(draft) : NULL};
}

/* Takes over `head`, which is NULL for a file of one level. */
static bool replace_head(Draft *draft, cJSON *head)
{
    cJSON *levels = head ? json_member(head, "levels") : cJSON_CreateArray();
    if (!cJSON_IsArray(levels) || levels->child) {
        cJSON_Delete(head);
        return false;
    }
    levels->child = draft->levels->child;
    draft->levels->child = NULL;
    cJSON_Delete(draft->root ? draft->root : draft->levels);
    draft->root = head;
    draft->levels = levels;
    return true;
}

bool draft_splice(Draft *draft, const DraftSplice *splice)
{
    const size_t index = splice->index, removed = splice->before.text != NULL;
    const char *text = splice->after.text;
    DraftEntry entry = {text ? json_parse_as_spelled(text, strlen(text), "", NULL) : NULL,
                        .position = splice->after.position};
    const bool has_room = index + removed <= draft->count &&
                          draft->count - removed + (text != NULL) <= PACK_LEVEL_MAX;
    if ((text && !cJSON_IsObject(entry.json)) || (index != DRAFT_HEAD && !has_room)) {
        cJSON_Delete(entry.json);
        return false;
    }
    if (index == DRAFT_HEAD)
        return replace_head(draft, entry.json);
    if (removed)
        cJSON_Delete(draft_take_out(draft, index).json);
    if (text) {
        draft_note_id(&entry);
        draft_put_in(draft, index, entry);
    }
    return true;
}
