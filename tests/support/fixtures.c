#include "support/fixtures.h"

#include "base/file.h"
#include "base/text.h"
#include "editor/editor.h"
#include "support/program.h"
#include "json/parse.h"

/* Whether `whole` has every value of `part`, in the same place. */
static bool holds(const cJSON *whole, const cJSON *part)
{
    if (!whole || !part->child)
        return whole && (cJSON_IsObject(part) || cJSON_Compare(whole, part, true));
    int index = 0;
    for (const cJSON *each = part->child; each; each = each->next, index++) {
        const cJSON *other = each->string ? cJSON_GetObjectItemCaseSensitive(whole, each->string)
                                          : cJSON_GetArrayItem(whole, index);
        if (!holds(other, each))
            return false;
    }
    return true;
}

void assert_nothing_dropped(const char *rewritten, const char *fixture)
{
    cJSON *now = cJSON_Parse(rewritten), *then = json_load(fixture, 1 << 20, &(Errors){0});
    cJSON_DeleteItemFromObject(then, "format");
    cJSON_DeleteItemFromObject(then, "level");
    assert_true(holds(now, then));
    cJSON_Delete(now);
    cJSON_Delete(then);
}

const char *journal_left_of(const char *path)
{
    Editor *editor = editor_open(path, &(Errors){0});
    assert_true(editor_copy(editor));
    editor_close(editor);
    Paths journals = file_list(scratch_path("state/sweetfall/drafts"), "*");
    assert_int_equal(journals.count, 1);
    const char *name = scratch_keep(text_copy(strstr(journals.items[0], "state/sweetfall/")));
    file_free_paths(&journals);
    return name;
}
