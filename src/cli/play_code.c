#include "cli/play_code.h"

#include <stdlib.h>

#include "base/text.h"
#include "cli/interactive.h"
#include "cli/play_expedition.h"
#include "cli/shared.h"
#include "play/game_code.h"
#include "saved/identity.h"
#include "ui/daily_page.h"
#include "ui/play.h"

/* A code that is typed with spaces comes in several operands. For the caller to free. */
static char *typed_text(const Arguments *arguments)
{
    char *text = text_copy(arguments->operands[0]);
    for (int i = 1; i < arguments->operand_count; i++) {
        char *longer = text_format("%s %s", text, arguments->operands[i]);
        free(text);
        text = longer;
    }
    return text;
}

static bool names_a_pack(const char *operand)
{
    PackSource source;
    const bool is_found = pack_locate(operand, &source, NULL);
    free(source.name);
    return is_found;
}

bool play_code_is_given(const Arguments *arguments)
{
    if (arguments->operand_count == 0)
        return false;
    char *text = typed_text(arguments);
    const bool is_like_code = short_code_is_meant(text) || short_code_read(text, &(ShortCode){0});
    free(text);
    return is_like_code && !names_a_pack(arguments->operands[0]);
}

static void open_game(App *app, const void *context)
{
    const CodedGame *game = context;
    if (game->is_daily) {
        daily_page_play(app, game->day, game->score);
        return;
    }
    if (strcmp(game->pack->id, DAILY_PACK_ID) == 0 &&
        daily_page_forbids(app, &game->level, game->seed))
        return;
    identity_recognise(game->pack, app->progress);
    const SessionSetup setup = {.pack_id = game->pack->id,
                                .pack_key = game->pack->key.text,
                                .level = &game->level,
                                .has_seed = true,
                                .seed = game->seed,
                                .progress = app->progress};
    Session *session = session_resume_or_start(&setup);
    session_set_score_to_beat(session, game->score);
    play_open(app, &(PlaySetup){.session = session, .pack = game->pack});
}

static ExitStatus play_game(const Arguments *arguments, const ShortCode *code)
{
    InstalledPacks packs = installed_packs_load();
    Errors errors = {.place = "sweetfall"};
    CodedGame game;
    const ExitStatus status = game_code_find(code, &packs, &game, &errors)
                                  ? cli_run_screens(arguments, open_game, &game)
                                  : cli_report(&errors);
    installed_packs_free(&packs);
    return status;
}

ExitStatus play_code(const Arguments *arguments)
{
    char *text = typed_text(arguments);
    ShortCode code;
    const ExitStatus status =
        short_code_read(text, &code)
            ? (code.kind == SHORT_CODE_EXPEDITION ? play_expedition_code : play_game)(arguments,
                                                                                      &code)
            : cli_fault("%s: no such file or installed pack, and as a code it is mistyped", text);
    free(text);
    return status;
}
