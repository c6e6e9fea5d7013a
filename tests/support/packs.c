#include "support/packs.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "format/level_json.h"
#include "format/pack_json.h"

const char *quoted(const char *text)
{
    char *json = scratch_keep(text_format("%s", text));
    for (char *quote = json; (quote = strchr(quote, '\''));)
        *quote = '"';
    return json;
}

const char *packs_lines(Errors *errors)
{
    char *text;
    size_t size;
    FILE *stream = open_memstream(&text, &size);
    errors_print(errors, stream);
    fclose(stream);
    errors_free(errors);
    return scratch_keep(text);
}

static const char *load(Pack *pack, const char *text)
{
    Errors errors = {0};
    const char *json = quoted(text);
    const bool loaded = pack_parse(pack, json, strlen(json), "p.json", &errors);
    assert_int_equal(loaded, errors.count == 0);
    return packs_lines(&errors);
}

Level packs_level(const char *text, size_t index)
{
    Pack pack;
    assert_string_equal(load(&pack, text), "");
    assert_true(index < pack.count);
    const Level level = pack_level(&pack, index);
    pack_free(&pack);
    return level;
}

const Level *level_written(const char *text)
{
    Level *level = (Level *)scratch_keep(memory_new(1, sizeof *level));
    *level = packs_level(text, 0);
    return level;
}

const char *packs_faults(const char *text)
{
    Pack pack;
    const char *faults = load(&pack, text);
    pack_free(&pack);
    return faults;
}

const char *packs_canonical(const Level *level)
{
    return scratch_keep(json_line(level_to_json(level)));
}

const char *packs_sample(void)
{
    Errors errors = {0};
    char *text = file_read(PACKS_SAMPLE_PATH, PACK_SIZE_MAX, &(size_t){0}, &errors);
    assert_string_equal(packs_lines(&errors), "");
    return scratch_keep(text);
}
