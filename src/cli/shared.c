#include "cli/shared.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/spelling.h"
#include "base/text.h"
#include "format/level/form.h"
#include "format/pack_argument.h"
#include "saved/record.h"

const Option option_level = {
    .name = "level", .kind = OPTION_TEXT, .value = "ID", .help = "the level with this levelId"};
const Option option_seed = {.name = "seed",
                            .kind = OPTION_NUMBER,
                            .value = "S",
                            .help = "the deal, as a whole number",
                            .most = UINT64_MAX,
                            .preset = 1};
const Option option_json = {.name = "json", .help = "print JSON"};

ExitStatus cli_report(Errors *errors)
{
    const bool any = errors->count > 0;
    errors_print(errors, stderr);
    errors_free(errors);
    return any ? EXIT_FAULT : EXIT_DONE;
}

ExitStatus cli_fault(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *cause = text_vformat(format, arguments);
    va_end(arguments);
    text_defuse(cause);
    fprintf(stderr, "sweetfall: %s\n", cause);
    free(cause);
    return EXIT_FAULT;
}

void cli_put_line(char *text)
{
    puts(text);
    free(text);
}

ProgressBar cli_say_if_loading(const char *operand)
{
    const bool is_slow = pack_bytes_to_open(operand) > PACK_SLOW_BYTES;
    return is_slow ? progress_bar_say("Loading...") : (ProgressBar){0};
}

bool cli_open_pack(Pack *pack, const char *operand)
{
    Errors errors = {0};
    ProgressBar notice = cli_say_if_loading(operand);
    const bool opened = pack_open(pack, operand, &errors);
    progress_bar_hide(&notice);
    cli_report(&errors);
    return opened;
}

bool cli_names_pack(const char *operand)
{
    PackSource source;
    const bool is_found = pack_locate(operand, &source, NULL);
    free(source.name);
    return is_found;
}

/* The game numbers a pack's levels, so a number may be meant as a place among them. */
static const char *level_meant(const Pack *pack, const char *id)
{
    if (form_id_is_number(id)) {
        const uint64_t place = strtoull(id, NULL, 10);
        return place >= 1 && place <= pack->count ? pack_level_id(pack, (size_t)place - 1) : NULL;
    }
    const char **ids = memory_new(pack->count, sizeof *ids);
    for (size_t i = 0; i < pack->count; i++)
        ids[i] = form_id_is_number(pack_level_id(pack, i)) ? NULL : pack_level_id(pack, i);
    const char *meant = spelling_nearest(id, ids, pack->count);
    free(ids);
    return meant;
}

static void refuse_level(const Pack *pack, const char *id)
{
    const char *meant = level_meant(pack, id);
    if (meant)
        cli_fault("%s has no level \"%s\"; did you mean \"%s\"?", pack->id, id, meant);
    else
        cli_fault("%s has no level \"%s\"; 'sweetfall list PACK' shows the ids", pack->id, id);
}

LevelRange cli_levels(const Arguments *arguments, const Pack *pack)
{
    const char *id = arguments_text(arguments, &option_level);
    if (!id)
        return (LevelRange){0, pack->count};
    const size_t index = pack_find(pack, id);
    if (index == pack->count)
        refuse_level(pack, id);
    return (LevelRange){index, index < pack->count};
}

bool cli_level(const Arguments *arguments, const Pack *pack, Level *level)
{
    const LevelRange levels = cli_levels(arguments, pack);
    if (levels.count)
        pack_read_level(pack, levels.first, level);
    return levels.count;
}

char *cli_record_text(const Pack *pack, const Level *level, uint64_t seed, const MoveList *line)
{
    Record *record = record_new(pack->id, level, seed, (Boosters){0});
    for (size_t i = 0; i < line->count; i++)
        attempt_play(&record->attempt, line->items[i], NULL);
    char *text = record_text(record);
    record_free(record);
    return text;
}

uint64_t cli_seed(const Arguments *arguments, const Level *level)
{
    const bool is_fixed = level->has_seed && !arguments_has(arguments, &option_seed);
    return is_fixed ? level->seed : arguments_number(arguments, &option_seed);
}
