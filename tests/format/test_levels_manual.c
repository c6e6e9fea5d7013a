/* Holds sweetfall-levels(5) against the program. */
#include <stdlib.h>

#include "base/text.h"
#include "bot/playtest.h"
#include "format/level/element_library.h"
#include "format/schema.h"
#include "support/packs.h"
#include "json/parse.h"

#define MANUAL "man/sweetfall-levels.5"

static char *read_page(const char *path)
{
    char *text = file_read(path, MEBIBYTE, &(size_t){0}, &(Errors){0});
    assert_non_null(text);
    return scratch_keep(text);
}

/* Whether `word` is an argument of the macro somewhere. */
static bool marks_up(const char *page, const char *macro, const char *word)
{
    for (const char *line = page; (line = strstr(line, macro)); line++) {
        const char *end = strchr(line, '\n');
        for (const char *at = line; (at = memchr(at + 1, ' ', (size_t)(end - at - 1)));)
            if (strncmp(at + 1, word, strlen(word)) == 0 && strchr(" \n", at[1 + strlen(word)]))
                return true;
    }
    return false;
}

/* The schema is made from the loader's tables, so it has every key and keyword. Counts them. */
static int assert_documented(const char *page, const cJSON *schema)
{
    const bool has_keys = schema->string && strcmp(schema->string, "properties") == 0;
    const bool has_words = schema->string && strcmp(schema->string, "enum") == 0;
    int count = 0;
    for (const cJSON *item = schema->child; item; item = item->next) {
        const char *word = has_keys ? item->string : has_words ? item->valuestring : NULL;
        const bool is_name =
            word && (text_find(word, booster_names, BOOSTER_COUNT) >= 0 ||
                     text_find(word, hue_names, HUE_COUNT) >= 0 || element_library_find(word));
        if (word && !marks_up(page, has_keys && !is_name ? "Ic " : "Cm ", word))
            fail_msg("the manual lacks %s", word);
        count += (word != NULL) + assert_documented(page, item);
    }
    return count;
}

static void every_key_and_keyword_is_in_the_manual(void **state)
{
    (void)state;
    const char *page = read_page(MANUAL);
    cJSON *schema = cJSON_Parse(scratch_keep(schema_text()));
    assert_true(assert_documented(page, schema) > 150);
    cJSON_Delete(schema);
    const char *tools = read_page("man/sweetfall-tools.6");
    for (size_t i = 0; i < PLAYTEST_VERDICT_COUNT; i++)
        assert_true(marks_up(tools, "Cm ", playtest_verdict_names[i]));
}

/* With no terminal to play on, a line that would play makes its deal and prints it. */
static const char prelude[] =
    "cd \"$1\" && program=$2 && HOME=$PWD && unset XDG_DATA_HOME || exit\n"
    "sweetfall() { if [ $1 = play ]; then shift; set -- run \"$@\"; fi; \"$program\" \"$@\"; }\n";

/* A command after "$ ", and the output that the page shows under it, if any. */
typedef struct {
    const char *command, *output;
} Example;

static void run_example(Example example)
{
    const char *script =
        scratch_write("example.sh", scratch_keep(text_format("%s%s", prelude, example.command)));
    const int status =
        system(scratch_keep(text_format("sh '%s' '%s' '%s' >'%s' 2>&1", script, scratch_path(""),
                                        SWEETFALL_PROGRAM, scratch_path("output"))));
    if (*example.output)
        assert_string_equal(scratch_read("output"), example.output);
    else if (status != 0)
        fail_msg("%s%s", example.command, scratch_read("output"));
}

static bool is_unfinished(const char *command)
{
    size_t quotes = 0;
    for (const char *at = command; *at; at++)
        quotes += *at == '\'';
    return quotes % 2 || (strstr(command, "<<'EOF'") && !strstr(command, "\nEOF\n"));
}

static void add_line(const char **text, char *line)
{
    char *escape = strstr(line, "\\e");
    if (escape)
        memmove(escape + 1, escape + 2, strlen(escape + 1));
    *text = scratch_keep(text_format("%s%s\n", *text, line));
}

static void the_examples_do_what_the_manual_shows(void **state)
{
    (void)state;
    Example example = {0};
    int count = 0;
    for (char *rest = read_page(MANUAL), *line; (line = strsep(&rest, "\n"));) {
        const bool is_command = strncmp(line, "$ ", 2) == 0;
        if (example.command && (is_command || strcmp(line, ".Ed") == 0)) {
            run_example(example);
            example.command = NULL;
            count++;
        }
        if (is_command) {
            example = (Example){"", ""};
            add_line(&example.command, line + 2);
        } else if (example.command) {
            add_line(is_unfinished(example.command) ? &example.command : &example.output, line);
        }
    }
    assert_true(count >= 20);
}

int main(void)
{
    text_init();
    const struct CMUnitTest tests[] = {
        scratch_test(every_key_and_keyword_is_in_the_manual),
        scratch_test(the_examples_do_what_the_manual_shows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
