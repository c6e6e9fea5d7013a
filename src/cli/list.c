#include <inttypes.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "cli/commands.h"
#include "cli/shared.h"
#include "format/expedition_json.h"
#include "modes/modes.h"
#include "play/campaign.h"
#include "play/journey_session.h"
#include "report/list_json.h"
#include "saved/identity.h"
#include "saved/saves.h"
#include "view/canvas.h"

/* A column is as wide as its widest text, up to this; longer text pushes the rest along. */
enum { COLUMN_MAX = 32 };

static int widened(int width, const char *text)
{
    const int needed = canvas_text_width(text);
    return CLAMP(needed, width, COLUMN_MAX);
}

static void print_padded(const char *text, int width)
{
    const int used = canvas_text_width(text);
    printf("%s%*s", text, MAX(width - used, 0) + 2, "");
}

static void print_rank(const Pack *pack, const Progress *progress)
{
    Expedition *expedition = expedition_of_pack(pack, pack->id, &(Errors){0});
    printf("an expedition, at rank %d of %d\n", rank_highest_open(progress, expedition),
           expedition_rank_count(expedition));
    expedition_free(expedition);
}

static void print_days(const Progress *progress)
{
    const Stats stats = progress_stats(progress);
    const int64_t days = stats.of[STAT_DAILIES];
    printf("%" PRId64 " of %" PRId64 " day%s won\n", stats.of[STAT_DAILIES_WON], days,
           TEXT_PLURAL(days));
}

/* An expedition is played by the rank and the daily by the day, so their levels earn nothing. */
static void print_standing(const Pack *pack, const Progress *progress, Standing standing)
{
    if (pack->expedition)
        print_rank(pack, progress);
    else if (pack->built_in && strcmp(pack->id, DAILY_PACK_ID) == 0)
        print_days(progress);
    else if (!standing.winnable)
        printf("%5s  -\n", "-");
    else
        printf("%5zu  %d/%zu\n", standing.won, standing.stars, 3 * standing.winnable);
}

static void print_packs(const InstalledPacks *packs, const Progress *progress, bool as_json)
{
    int id_width = widened(0, "PACK"), title_width = widened(0, "TITLE");
    for (size_t i = 0; i < packs->count; i++) {
        id_width = widened(id_width, packs->items[i].id);
        title_width = widened(title_width, packs->items[i].title);
    }
    if (!as_json)
        printf("%-*s  %-*s  LEVELS    WON  STARS\n", id_width, "PACK", title_width, "TITLE");
    for (size_t i = 0; i < packs->count; i++) {
        const Pack *pack = &packs->items[i];
        const Standing standing = campaign_standing(progress, pack);
        if (as_json) {
            cli_put_line(list_pack_text(pack, standing.won, standing.stars));
            continue;
        }
        print_padded(pack->id, id_width);
        print_padded(pack->title, title_width);
        printf("%6zu  ", pack->count);
        print_standing(pack, progress, standing);
    }
}

static void print_level(const ListedLevel *listed, int id_width, int title_width)
{
    const Level *level = listed->level;
    const LevelProgress *progress = listed->progress;
    print_padded(level->id, id_width);
    print_padded(level->title, title_width);
    static const char *const stars[] = {"...", "*..", "**.", "***"};
    printf("%-5s  %-5s", mode_names[level->mode->id],
           level_has_goal(level) ? stars[progress->stars] : "");
    if (progress->score_count)
        printf("  %9" PRId64, progress->scores[0].score);
    else
        printf("  %9s", "-");
    puts(listed->is_saved ? "  in progress" : listed->is_locked ? "  locked" : "");
}

static void print_levels(const Pack *pack, const Progress *progress, bool as_json)
{
    int id_width = widened(0, "LEVEL"), title_width = widened(0, "TITLE");
    Level level;
    for (size_t i = 0; i < pack->count && !as_json; i++) {
        pack_read_level(pack, i, &level);
        id_width = widened(id_width, level.id);
        title_width = widened(title_width, level.title);
    }
    if (!as_json)
        printf("%-*s  %-*s  MODE   STARS       BEST\n", id_width, "LEVEL", title_width, "TITLE");
    const size_t open = campaign_standing(progress, pack).open;
    Paths games = saves_list();
    for (size_t i = 0; i < pack->count; i++) {
        pack_read_level(pack, i, &level);
        const ListedLevel listed = {.level = &level,
                                    .progress =
                                        progress_of_level(progress, pack->key.text, level.id),
                                    .is_locked = i >= open,
                                    .is_saved = saves_exist(&games, pack->key.text, level.id)};
        if (as_json)
            cli_put_line(list_level_text(&listed));
        else
            print_level(&listed, id_width, title_width);
    }
    file_free_paths(&games);
}

static InstalledPacks load_every_pack(void)
{
    InstalledPacks packs = installed_packs_load();
    size_t capacity = packs.count;
    packs.items = memory_reserve(packs.items, &capacity, packs.count + 1, sizeof *packs.items);
    packs.items[packs.count++] = installed_packs_load_expedition();
    return packs;
}

static ExitStatus run(const Arguments *arguments)
{
    const bool as_json = arguments_has(arguments, &option_json);
    Pack pack = {0};
    if (arguments->operand_count && !cli_open_pack(&pack, arguments->operands[0]))
        return EXIT_FAULT;
    Errors notices = {0};
    Progress *progress = progress_load(&notices);
    if (pack.count) {
        identity_recognise(&pack, progress);
        print_levels(&pack, progress, as_json);
    } else {
        InstalledPacks packs = load_every_pack();
        for (size_t i = 0; i < packs.count; i++)
            identity_recognise(&packs.items[i], progress);
        print_packs(&packs, progress, as_json);
        errors_print(&packs.skipped, stderr);
        installed_packs_free(&packs);
    }
    progress_free(progress);
    pack_free(&pack);
    cli_report(&notices);
    return EXIT_DONE;
}

const Command command_list = {
    .name = "list",
    .operands = "[PACK]",
    .most_operands = 1,
    .summary = "list the packs, or a pack's levels, with your progress",
    .details = "With --json it prints an object on a line for each.",
    .options = {&option_json},
    .run = run,
};
