#include "cli/play_expedition.h"

#include "cli/expedition_tools.h"
#include "cli/interactive.h"
#include "cli/shared.h"
#include "format/expedition_json.h"
#include "play/journey_code.h"
#include "saved/identity.h"
#include "ui/expedition/screens.h"

static void open_list(App *app, const void *context)
{
    const CodedJourney *wanted = context;
    identity_recognise(wanted->pack, app->progress);
    expeditions_open(app, wanted->pack);
}

static void open_journey(App *app, const void *context)
{
    const CodedJourney *wanted = context;
    Pack *pack = wanted->pack ? wanted->pack : &wanted->expedition->pack;
    if (wanted->pack) {
        identity_recognise(pack, app->progress);
        identity_remember(pack, app->progress);
    }
    Expedition *own = expedition_of_pack(pack, pack->id, app->notices);
    JourneySession *session = journey_session_start(app->progress, own, wanted->seed, wanted->rank);
    if (wanted->score)
        journey_session_set_score_to_beat(session, wanted->score);
    journey_open(app, session);
}

ExitStatus play_expedition(const Arguments *arguments, Pack *pack)
{
    const bool has_seed = arguments_has(arguments, &option_seed);
    CodedJourney wanted = {
        .expedition = expedition_of_pack(pack, pack->id, &(Errors){0}),
        .pack = pack,
        .seed = has_seed ? arguments_number(arguments, &option_seed) : journey_new_seed(),
    };
    const bool starts = has_seed || arguments_has(arguments, &option_rank);
    const ExitStatus status =
        cli_rank(arguments, wanted.expedition, &wanted.rank)
            ? cli_run_screens(arguments, starts ? open_journey : open_list, &wanted)
            : EXIT_FAULT;
    expedition_free(wanted.expedition);
    return status;
}

ExitStatus play_expedition_code(const Arguments *arguments, const ShortCode *code)
{
    InstalledPacks packs = installed_packs_load();
    Errors errors = {.place = "sweetfall"};
    CodedJourney wanted;
    const bool is_found = journey_code_find(code, &packs, &wanted, &errors);
    const ExitStatus status =
        is_found ? cli_run_screens(arguments, open_journey, &wanted) : cli_report(&errors);
    if (is_found)
        expedition_free(wanted.expedition);
    installed_packs_free(&packs);
    return status;
}
