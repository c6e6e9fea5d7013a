#include "support/workloads.h"

#include "base/text.h"
#include "format/pack_json.h"
#include "saved/saves.h"
#include "support/scratch.h"
#include "support/test.h"

static void write_level(FILE *file, int number, Rng *rng)
{
    static const char inner[] = "......jjJik1_";
    const int side = 7 + (int)rng_below(rng, 3);
    fprintf(file,
            "{\"levelId\": %d, \"title\": \"Number %d\", \"candyTypes\": %d, \"moveLimit\": 35,\n"
            " \"goals\": [{\"type\": \"red\", \"count\": 30}], \"startingPattern\": [",
            number, number, 5 + number % 2);
    for (int row = 0; row < side; row++) {
        fputs(row ? ",\n  \"" : "\n  \"", file);
        for (int col = 0; col < side; col++)
            fputc(row < 3 ? '.' : inner[rng_below(rng, sizeof inner - 1)], file);
        fputc('"', file);
    }
    fputs("]}", file);
}

const char *workload_pack(int levels)
{
    const char *path = scratch_path(scratch_keep(text_format("pack-%d.json", levels)));
    FILE *file = fopen(path, "w");
    assert_non_null(file);
    Rng rng = rng_seeded(1);
    for (int number = 1; number <= levels; number++) {
        fputs(number == 1 ? "{\"levels\": [\n" : ",\n", file);
        write_level(file, number, &rng);
    }
    fputs("]}\n", file);
    assert_int_equal(fclose(file), 0);
    return path;
}

/* Deletes the tree. */
static void put_tree(FILE *file, const char *before, cJSON *json)
{
    char *text = json_line(json);
    fprintf(file, "%s%s", before, text);
    free(text);
}

static cJSON *new_image(int side, Rng *rng)
{
    cJSON *image = json_literal("{\"palette\": {\"a\": \"#%06x\"}}", rng_below(rng, 1 << 24));
    cJSON *rows = cJSON_AddArrayToObject(image, "rows");
    for (int row = 0; row < side; row++)
        cJSON_AddItemToArray(rows, json_literal("\"%.*s\"", side, "a.aa.a.aaa..a.aa"));
    return image;
}

static cJSON *new_invented_level(int count, Rng *rng)
{
    cJSON *level = json_literal(
        "{\"moveLimit\": 20, \"targetScore\": 9000, \"guide\": [{\"move\": \"d1-c1\", \"say\":"
        " \"Here\"}], \"startingPattern\": [\"rrbr....\", \"........\", \"........\", \"........\","
        " \"........\", \"........\", \"........\", \"....ABCD\"]}");
    cJSON *elements = cJSON_AddObjectToObject(level, "elements");
    cJSON *legend = cJSON_AddObjectToObject(level, "legend");
    cJSON *triggers = cJSON_AddArrayToObject(level, "triggers");
    for (int i = 0; i < count; i++) {
        cJSON_AddItemToObject(elements, (char[]){'e', (char)('a' + i), '\0'},
                              json_literal("{\"onGone\": {\"blast\": 1}, \"look\": {\"color\":"
                                           " \"#%06x\"}}",
                                           rng_below(rng, 1 << 24)));
        cJSON_AddItemToArray(
            triggers, json_literal("{\"when\": \"clear\", \"every\": %d, \"points\": 9}", 5 + i));
    }
    for (int i = 0; i < 4; i++)
        cJSON_AddItemToObject(legend, (char[]){(char)('A' + i), '\0'},
                              json_literal("{\"e%c\": 1}", 'a' + i % count));
    return level;
}

const char *workload_inventions(int levels, int count)
{
    const char *path =
        scratch_path(scratch_keep(text_format("inventions-%d-%d.json", levels, count)));
    FILE *file = fopen(path, "w");
    assert_non_null(file);
    Rng rng = rng_seeded(1);
    put_tree(file, "{\"world\": {\"picture\": ", new_image(count, &rng));
    for (int i = 0; i < levels; i++)
        put_tree(file, i ? ",\n" : "}, \"levels\": [\n", new_invented_level(count, &rng));
    fputs("]}\n", file);
    assert_int_equal(fclose(file), 0);
    return path;
}

const char *workload_expedition(int boards, int stages, int charms)
{
    cJSON *pack = json_literal("{\"defaults\": {\"moveLimit\": 20, \"targetScore\": 3000}}");
    cJSON *levels = cJSON_AddArrayToObject(pack, "levels");
    cJSON *keys = cJSON_AddObjectToObject(pack, "expedition");
    cJSON *stage_list = cJSON_AddArrayToObject(keys, "stages");
    cJSON *charm_list = cJSON_AddArrayToObject(keys, "charms");
    for (int i = 0; i < boards; i++)
        cJSON_AddItemToArray(levels, json_literal("{\"boardRows\": %d}", 7 + i % 3));
    for (int i = 0; i < stages; i++)
        cJSON_AddItemToArray(stage_list, json_literal("{\"add\": {\"targetScore\": %d}}", 500 * i));
    for (int i = 0; i < charms; i++)
        cJSON_AddItemToArray(charm_list,
                             json_literal("{\"name\": \"C%d\", \"text\": \"More\", \"times\":"
                                          " {\"colorScores\": {\"%s\": 2}}}",
                                          i, hue_names[HUE_RED + i % 6]));
    return scratch_write(
        scratch_keep(text_format("expedition-%d-%d-%d.json", boards, stages, charms)),
        scratch_keep(json_line(pack)));
}

const char *workload_hopeless_pile(void)
{
    const char *path = scratch_path("hopeless.json");
    FILE *file = fopen(path, "w");
    assert_non_null(file);
    fputs("{\"mode\": \"bloom\", \"candyTypes\": 7, \"pots\": 0, \"traySize\": 4, \"flowers\": [",
          file);
    for (int flower = 0; flower < FLOWER_MAX; flower++) {
        const bool is_trap = flower < 2 * BUNCH * HUE_WHITE;
        fprintf(file, "%s[%d, 0", flower ? ", " : "", flower % 2);
        if (is_trap)
            fprintf(file, ", \"%s\"", hue_names[HUE_RED + flower % HUE_WHITE]);
        fputc(']', file);
    }
    fputs("]}\n", file);
    assert_int_equal(fclose(file), 0);
    return path;
}

const char *workload_zen(int moves)
{
    Errors errors = {0};
    Pack pack;
    const char *name = scratch_keep(text_format("zen-%d.json", moves));
    assert_true(pack_parse(&pack, "{}", 2, name, &errors));
    const Level level = pack_level(&pack, 0);
    Record *record = record_new(pack.id, &level, 1, (Boosters){0});
    Bot bot = bot_new(BOT_RANDOM, 1);
    for (int i = 0; i < moves; i++)
        attempt_play(&record->attempt, bot_choose(&bot, &record->attempt.game), NULL);

    const char *path = scratch_write(name, scratch_keep(record_text(record)));
    assert_int_equal(saves_write(record, true, &errors), SAVE_DONE);
    record_free(record);
    pack_free(&pack);
    return path;
}
