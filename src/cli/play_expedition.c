#include "cli/play_expedition.h"

#include "cli/interactive.h"
#include "cli/rank_option.h"
#include "cli/shared.h"
#include "format/expedition_json.h"
#include "play/journey_code.h"
#include "saved/identity.h"
#include "ui/expedition/screens.h"
#include "ui/friends_code.h"

static void open_list(App *app, const void *context)
{
    const CodedJourney *wanted = context;
    identity_recognise(wanted->pack, app->progress);
    expeditions_open(app, wanted->pack);
}

static void open_journey(App *app, const void *context)
{
    friends_code_play(app, &(FriendsCode){.journey = *(const CodedJourney *)context});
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
        rank_option_read(arguments, wanted.expedition, &wanted.rank)
            ? cli_run_screens(arguments, starts ? open_journey : open_list, &wanted)
            : EXIT_FAULT;
    expedition_free(wanted.expedition);
    return status;
}
