/* Saving what can be saved of a level that cannot be read. */
#include "base/text.h"
#include "support/editing.h"

static void what_cannot_be_read_is_mended(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"{\"moveLimt\": 7, \"zzz\": 1}", "\"moveLimit\": 7"},
        {"{\"title\": \"A\", \"title\": \"B\", \"pots\": 2, \"candyTypes\": 99}", "\"A\""},
        {"{\"startingPattern\": [\"j...\", \"J..\", \"....\", 5]}", "\"J...\""},
        {"{\"startingPattern\": [\"j..Z\", \"....\", \"....\"]}", "\"j...\""},
        {"{\"boardRows\": 9, \"startingPattern\": [\"j...\", \"....\", \"....\"]}", "j"},
        {"{\"startingPattern\": [\"i...\", \"....\", \"....\"], \"floorPattern\": [\"J..\", "
         "\"...\", \"...\"]}",
         "\"J...\""},
        {"{\"startingPattern\": [\"j...\", \"....\", \"....\"], \"floorPattern\": [\"JJ..\", "
         "\"....\", \"....\"]}",
         "J.."},
        {"{\"startingPattern\": [\"AB..\", \"....\", \"....\"], \"legend\": {\"A\": {\"ice\": 9}, "
         "\"B\": {\"fuse\": 9}}}",
         "\".B..\""},
        {"{\"startingPattern\": [\"Bj..\", \"....\", \"....\"], \"legend\": {\"B\": {\"piece\": "
         "\"bomb\"}}}",
         "\".j..\""},
        {"{\"goals\": [{\"type\": \"red\", \"count\": 5}, {\"type\": \"mud\"}]}", "\"red\""},
        {"{\"boosters\": {\"hammer\": 2, \"pot\": 1}}", "\"hammer\": 2"},
        {"{\"mode\": \"blom\", \"flowers\": [[0, 0], [1, 0], [99, 0], [2, 0]]}", "[2, 0]"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Editor *editor = editing_open(cases[i][0]);
        assert_false(editor->is_legible);
        editor_mend(editor);
        if (editor->faults.count)
            fail_msg("%s\n%s", editor->faults.items[0], editing_text(editor));
        assert_contains(editing_text(editor), cases[i][1]);
        editor_abandon(editor);
        editor_close(editor);
    }
}

int main(void)
{
    text_init();
    const struct CMUnitTest tests[] = {
        scratch_test(what_cannot_be_read_is_mended),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
