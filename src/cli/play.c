#include "ui/play.h"

#include <strings.h>

#include "cli/bot_option.h"
#include "cli/commands.h"
#include "cli/interactive.h"
#include "cli/play_code.h"
#include "cli/play_expedition.h"
#include "cli/rank_option.h"
#include "cli/shared.h"
#include "play/campaign.h"
#include "play/daily.h"
#include "saved/identity.h"
#include "ui/daily_page.h"
#include "ui/screens.h"

static const Option option_race = {.name = "race",
                                   .kind = OPTION_TEXT,
                                   .value = "RECORD|bot",
                                   .help = "race a friend's record on its deal, or the bot"};

static const Option option_two_players = {.name = "two-players",
                                          .help = "play a duel with a friend at this keyboard"};

typedef struct {
    Pack *pack;         /* NULL for the list of packs, or with a rival's own level */
    const Level *level; /* NULL for the list of levels */
    bool has_seed, is_daily;
    bool has_two_players, has_other_rival; /* in a duel */
    uint64_t seed;
    const Record *rival;
    BotSpec rival_bot;
} Request;

static const char *pack_id_of(const Request *request)
{
    return request->rival ? request->rival->pack_id : request->pack->id;
}

/* A record belongs to an installed pack only if it is of that pack's very level. */
static const Pack *pack_of(App *app, const Request *request)
{
    if (!request->rival)
        return request->pack;
    const Pack *pack = app_find_pack(app, request->rival->pack_id);
    return pack && campaign_pack_has(pack, request->rival) ? pack : NULL;
}

/* A race counts only in the pack that it belongs to, and a duel only against the level's own rival.
 * A day's deal that is asked for in these ways is practice. */
static PackKey key_for(const Pack *pack, const Request *request)
{
    static const PackKey practice = {DAILY_PRACTICE_KEY};
    const Record *rival = request->rival;
    if (rival) {
        if (!pack)
            return identity_key_apart(rival->pack_id, &rival->level);
        return identity_pack_has(pack, &rival->level) ? pack->key : practice;
    }
    if (request->has_other_rival ||
        (request->is_daily && request->has_seed && request->seed != request->level->seed))
        return identity_key_apart(pack->id, request->level);
    return request->is_daily ? practice : pack->key;
}

static bool is_forbidden(App *app, const Request *request)
{
    const Level *level = request->level;
    return strcmp(pack_id_of(request), DAILY_PACK_ID) == 0 &&
           (request->has_seed || level->has_seed) &&
           daily_page_forbids(app, level, request->has_seed ? request->seed : level->seed);
}

static void open_daily(App *app)
{
    if (daily_is_at_stake(daily_state_now(app->progress, day_today())))
        daily_page_play(app, day_today(), 0);
    else
        daily_page_open(app);
}

static void open_board(App *app, const Request *request)
{
    if (is_forbidden(app, request))
        return;
    const Pack *pack = pack_of(app, request);
    const PackKey key = key_for(pack, request);
    const SessionSetup setup = {
        .pack_id = pack_id_of(request),
        .pack_key = key.text,
        .level = request->level,
        .has_two_players = request->has_two_players,
        .has_seed = request->has_seed,
        .seed = request->seed,
        .rival_bot = request->rival_bot,
        .rival = request->rival,
        .progress = app->progress,
        .is_of_campaign = pack && campaign_includes(pack),
    };
    play_open(app, &(PlaySetup){.session = session_resume_or_start(&setup), .pack = pack});
}

static void open_request(App *app, const void *context)
{
    const Request *request = context;
    if (request->pack)
        identity_recognise(request->pack, app->progress);
    const bool is_special = request->has_seed || request->rival_bot.kind ||
                            request->has_two_players || request->has_other_rival;
    if (request->rival || (request->pack && is_special))
        open_board(app, request);
    else if (request->is_daily)
        open_daily(app);
    else if (request->level)
        play_open_level(app, request->pack, request->level);
    else if (request->pack)
        levels_open(app, request->pack);
    else
        packs_open(app, KIND_ANY);
}

static ExitStatus race_record(const Arguments *arguments, const char *path)
{
    if (arguments->operand_count || arguments_has(arguments, &option_level) ||
        arguments_has(arguments, &option_seed))
        return usage_error(
            arguments->command,
            "a record brings its own level and seed, so --race %s takes no PACK, --level or --seed",
            path);
    Errors errors = {0};
    Record *record = record_load(path, &errors);
    if (!record)
        return cli_report(&errors);
    errors.place = file_label(path);
    if (record->level.mode->has_rival)
        errors_add(&errors, "a duel cannot be raced; 'sweetfall replay' shows it");
    if (errors.count || !record_verify(record, &errors)) {
        record_free(record);
        return cli_report(&errors);
    }
    const Request request = {
        .level = &record->level, .has_seed = true, .seed = record->attempt.seed, .rival = record};
    const ExitStatus status = cli_run_screens(arguments, open_request, &request);
    record_free(record);
    return status;
}

static bool asks_for_board(const Arguments *arguments, BotSpec bot)
{
    return arguments_has(arguments, &option_level) || arguments_has(arguments, &option_seed) ||
           arguments_has(arguments, &option_two_players) || bot.kind;
}

/* In a duel, the bot that was asked for takes the rival's seat. */
static ExitStatus choose_seats(const Arguments *arguments, Request *request, Level *level)
{
    const BotSpec bot = request->rival_bot;
    if (!level->mode->has_rival)
        return request->has_two_players
                   ? cli_fault("--two-players is for duels, and level %s is not one", level->id)
                   : EXIT_DONE;
    if (arguments_has(arguments, &option_race))
        return cli_fault("level %s is a duel, and a duel cannot be raced", level->id);
    request->rival_bot = (BotSpec){0};
    request->has_other_rival = bot.kind && !bot_spec_equal(bot, level_rival_bot(level));
    if (request->has_other_rival)
        level->rival.bot = bot;
    const bool is_ladder = request->pack->built_in && !strcmp(request->pack->id, DUELS_PACK_ID);
    if (is_ladder && (request->has_other_rival || request->has_two_players))
        *level->tip = '\0'; /* it tells how the level's own rival plays */
    if (is_ladder && request->has_two_players)
        stpcpy(level->title, DUELS_TITLE_FOR_TWO); /* in place of the rival's name */
    return EXIT_DONE;
}

static ExitStatus play_pack(const Arguments *arguments, Pack *pack, BotSpec bot)
{
    const bool is_expedition = pack->expedition && !arguments_has(arguments, &option_level);
    if (is_expedition && (bot.kind || arguments_has(arguments, &option_two_players)))
        return cli_fault("an expedition is for one player, and cannot be raced");
    if (is_expedition)
        return play_expedition(arguments, pack);
    if (arguments_has(arguments, &option_rank))
        return usage_error(arguments->command, "--rank is for a whole expedition");
    Request request = {
        .pack = pack,
        .has_seed = arguments_has(arguments, &option_seed),
        .seed = arguments_number(arguments, &option_seed),
        .has_two_players = arguments_has(arguments, &option_two_players),
        .rival_bot = bot,
    };
    Level level;
    if (pack->built_in && strcmp(pack->id, DAILY_PACK_ID) == 0 &&
        !arguments_has(arguments, &option_level)) {
        level = daily_level(pack, day_today());
        request.is_daily = true;
        request.level = &level;
    } else if (asks_for_board(arguments, bot) || pack->count == 1) {
        if (!cli_level(arguments, pack, &level))
            return EXIT_FAULT;
        request.level = &level;
    }
    if (request.level && choose_seats(arguments, &request, &level) != EXIT_DONE)
        return EXIT_FAULT;
    return cli_run_screens(arguments, open_request, &request);
}

/* With no PACK: the first installed pack that has the level, or else the first of the campaign,
 * or for two players the duels. */
static ExitStatus play_installed(const Arguments *arguments, BotSpec bot)
{
    const char *id = arguments_text(arguments, &option_level);
    const bool is_for_two = arguments_has(arguments, &option_two_players);
    InstalledPacks packs = installed_packs_load();
    Pack *pack = packs.items, *end = packs.items + packs.count;
    while (pack < end && !(id           ? pack_find(pack, id) < pack->count
                           : is_for_two ? strcmp(pack->id, DUELS_PACK_ID) == 0
                                        : campaign_includes(pack)))
        pack++;
    const ExitStatus status = pack < end ? play_pack(arguments, pack, bot)
                              : id       ? cli_fault("no installed pack has a level \"%s\"", id)
                                         : cli_fault("no pack is installed");
    installed_packs_free(&packs);
    return status;
}

static ExitStatus run(const Arguments *arguments)
{
    const char *race = arguments_text(arguments, &option_race);
    BotSpec bot;
    if (!bot_option_read(arguments, &bot))
        return EXIT_USAGE;
    const bool has_rank = arguments_has(arguments, &option_rank);
    if (play_code_is_given(arguments))
        return race || has_rank || asks_for_board(arguments, bot)
                   ? usage_error(arguments->command,
                                 "a code brings its own game, so it takes only display options")
                   : play_code(arguments);
    if (arguments->operand_count > 1)
        return usage_error(arguments->command, "unexpected '%s'", arguments->operands[1]);
    if (has_rank && !arguments->operand_count)
        return usage_error(arguments->command, "--rank needs a PACK, such as expedition");
    if (arguments_has(arguments, &option_two_players) && (race || bot.kind))
        return usage_error(arguments->command, "--two-players takes no --race, --bot or --skill");
    if (race && strcasecmp(race, "bot") != 0)
        return bot.kind ? usage_error(arguments->command,
                                      "a race is against a record or a bot, not both")
                        : race_record(arguments, race);
    if (race)
        bot = bot_spec_or(bot, bot_spec(BOT_GREEDY));
    if (arguments->operand_count == 0)
        return asks_for_board(arguments, bot)
                   ? play_installed(arguments, bot)
                   : cli_run_screens(arguments, open_request, &(Request){0});
    Pack pack;
    if (!cli_open_pack(&pack, arguments->operands[0]))
        return EXIT_FAULT;
    const ExitStatus status = play_pack(arguments, &pack, bot);
    pack_free(&pack);
    return status;
}

const Command command_play = {
    .name = "play",
    .operands = "[PACK|CODE]",
    .most_operands = OPERANDS_ANY,
    .summary = "play a pack, one of its levels, or a friend's code",
    .details = "With --level, --seed, --race or a file of one level, play starts on that board.\n"
               "A CODE plays its sender's deal, with their score to beat. --bot or --skill races\n"
               "that bot instead of the greedy one or, in a duel, has it play the rival.\n"
               "'play daily' is today's challenge, and 'play expedition' goes on an expedition.",
    .options = {&option_level, &option_seed, &option_race, &option_bot, &option_skill,
                &option_two_players, &option_rank},
    .has_display_options = true,
    .run = run,
};
