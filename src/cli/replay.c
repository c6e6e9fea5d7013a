#include <inttypes.h>
#include <stdlib.h>

#include "base/file.h"
#include "cli/commands.h"
#include "cli/interactive.h"
#include "cli/shared.h"
#include "format/pack_argument.h"
#include "play/campaign.h"

static const Option option_verify = {.name = "verify",
                                     .help = "check it with no terminal, instead of showing it"};

/* A record can give its level any name. This says if it is not what that name stands for. */
static const char *remark_on_level(const Record *record)
{
    PackSource source;
    Pack pack = {0};
    Errors ignored = {0};
    const bool is_installed = pack_locate_installed(record->pack_id, &source, NULL) &&
                              pack_source_load(&pack, &source, &ignored);
    const char *remark = !is_installed ? "; the pack is not installed"
                         : campaign_pack_has(&pack, record)
                             ? ""
                             : "; the level is not the installed one";
    errors_free(&ignored);
    pack_free(&pack);
    free(source.name);
    return remark;
}

static ExitStatus verify(const Record *record, const char *path)
{
    Errors errors = {.place = file_label(path)};
    if (!record_verify(record, &errors))
        return cli_report(&errors);
    const Attempt *attempt = &record->attempt;
    const Game *game = &attempt->game;
    printf("verified: level %s of %s, seed %" PRIu64 ": %s, score %" PRId64
           ", moves used %d, boosters used %d%s\n",
           record->level.id, record->pack_id, attempt->seed, status_names[game->status],
           game->score, game->moves_used, game->boosters_used, remark_on_level(record));
    return EXIT_DONE;
}

static ExitStatus run(const Arguments *arguments)
{
    const char *path = arguments->operands[0];
    Errors errors = {0};
    Record *record = record_load(path, &errors);
    if (!record)
        return cli_report(&errors);
    const ExitStatus status = arguments_has(arguments, &option_verify)
                                  ? verify(record, path)
                                  : cli_watch(arguments, record);
    record_free(record);
    return status;
}

const Command command_replay = {
    .name = "replay",
    .operands = "RECORD",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "watch a recorded game, or check it",
    .details = "A record comes from 'run --record', from 'solve', or from the saved games.\n"
               "It passes --verify if its moves are legal and lead to its position.",
    .options = {&option_verify},
    .has_display_options = true,
    .run = run,
};
