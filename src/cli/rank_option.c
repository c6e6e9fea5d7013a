#include "cli/rank_option.h"

#include "base/text.h"
#include "cli/shared.h"

const Option option_rank = {.name = "rank",
                            .kind = OPTION_NUMBER,
                            .value = "N",
                            .help = "the rank of an expedition (1)",
                            .least = 1,
                            .most = RANK_MAX,
                            .preset = 1};

bool rank_option_read(const Arguments *arguments, const Expedition *expedition, int *rank)
{
    const int most = expedition_rank_count(expedition);
    *rank = (int)arguments_number(arguments, &option_rank);
    if (*rank > most)
        cli_fault("%s has %d rank%s, so there is no rank %d", expedition->pack.id, most,
                  TEXT_PLURAL(most), *rank);
    return *rank <= most;
}
