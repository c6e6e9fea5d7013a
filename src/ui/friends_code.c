#include "ui/friends_code.h"

#include <ctype.h>

#include "format/expedition_json.h"
#include "saved/identity.h"
#include "ui/ask.h"
#include "ui/daily_page.h"
#include "ui/expedition/screens.h"
#include "ui/play.h"

/* Finding */

bool friends_code_find(const ShortCode *code, InstalledPacks *packs, FriendsCode *found,
                       Errors *errors)
{
    *found = (FriendsCode){0};
    if (code->kind != SHORT_CODE_EXPEDITION)
        return game_code_find(code, packs, &found->game, errors);
    CodedJourney journey;
    if (!journey_code_find(code, packs, &journey, errors))
        return false;
    found->journey = journey;
    return true;
}

bool friends_code_find_in_app(App *app, const ShortCode *code, FriendsCode *found, Errors *errors)
{
    if (code->kind == SHORT_CODE_EXPEDITION && app->host)
        return errors_add(errors, "an expedition here takes no code, since its score tables are "
                                  "for routes that nobody has seen");
    app_installed_packs(app);
    return friends_code_find(code, &app->installed_packs, found, errors);
}

void friends_code_free(FriendsCode *found)
{
    expedition_free(found->journey.expedition);
}

/* Playing */

static void play_game(App *app, const CodedGame *game)
{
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

static void play_journey(App *app, const CodedJourney *wanted)
{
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

void friends_code_play(App *app, const FriendsCode *found)
{
    if (found->journey.expedition)
        play_journey(app, &found->journey);
    else if (found->game.is_daily)
        daily_page_play(app, found->game.day, found->game.score);
    else
        play_game(app, &found->game);
}

/* Asking. An unseen screen lies beneath the prompt, to keep what is found and take the answer. */

typedef struct {
    App *app;
    FriendsCode found;
    bool is_found;
} Asking;

static bool take_code(void *context, const char *text, Errors *errors)
{
    Asking *asking = context;
    ShortCode code;
    if (!short_code_read(text, &code))
        return errors_add(errors, "That code is mistyped. Is a letter wrong or missing?");
    asking->is_found = friends_code_find_in_app(asking->app, &code, &asking->found, errors);
    if (!asking->is_found) /* it is worded to follow the program's name */
        errors->items[0][0] = (char)toupper((unsigned char)errors->items[0][0]);
    return asking->is_found;
}

static void draw_nothing(App *app, void *self)
{
    (void)app;
    (void)self;
}

static void leave_if_cancelled(App *app, void *self)
{
    if (!((Asking *)self)->is_found)
        app_pop(app);
}

static void play_what_is_found(App *app, void *self, Intent intent)
{
    (void)intent;
    FriendsCode found = ((Asking *)self)->found;
    app_pop(app);
    friends_code_play(app, &found);
    friends_code_free(&found);
}

void friends_code_ask(App *app)
{
    static const Binding no_keys[] = {{0}};
    static const ScreenType type = {.keys = no_keys,
                                    .draw = draw_nothing,
                                    .act = play_what_is_found,
                                    .resume = leave_if_cancelled};
    Asking *asking = dialog_push(app, &type, sizeof *asking);
    asking->app = app;
    prompt_open(app, &(PromptSetup){.title = "Enter a code",
                                    .help = "Type a friend's code, or paste their message.",
                                    .text = "",
                                    .take = take_code,
                                    .context = asking,
                                    .on_taken = ACTION_SELECT});
}
