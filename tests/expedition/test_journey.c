/* Journeys: what they offer, how their charms are seen to act, and how they are kept. */
#include "bot/bot.h"
#include "expedition/signs.h"
#include "expedition/trials.h"
#include "play/journey_code.h"
#include "play/journey_session.h"
#include "support/expeditions.h"
#include "support/games.h"

static void offers_keep_to_the_rules(void **state)
{
    (void)state;
    Expedition *expedition = expedition_named("expedition");
    for (uint64_t seed = 0; seed < 200; seed++) {
        Journey journey = {expedition, seed, .rank = 1};
        bool held[CHARM_MAX] = {0};
        bool played[BOARD_MAX] = {0}, met[1 + PERIL_MAX] = {0};
        for (int stage = 0; stage < 8; stage++) {
            Route routes[ROUTE_COUNT];
            journey_routes(&journey, routes);
            assert_true(routes[0].peril == NO_PERIL && routes[1].peril != NO_PERIL);
            assert_int_not_equal(routes[0].board, routes[1].board);
            assert_false(met[1 + routes[1].peril]);
            met[1 + routes[1].peril] = true;
            const int way = seed >> stage & 1;
            assert_false(played[routes[way].board]);
            played[routes[way].board] = true;
            journey_take_route(&journey, way);
            journey_end_board(&journey, true);

            int offer[OFFER_MAX], rares = 0;
            assert_int_equal(journey_offer(&journey, offer), 3);
            for (int i = 0; i < OFFER_MAX; i++) {
                const Change *charm = &expedition->charms.items[offer[i]];
                bool has_needs = !charm->need_count;
                for (int need = 0; need < charm->need_count; need++)
                    has_needs |= held[charm->needs[need]];
                assert_true(has_needs && !held[offer[i]] && offer[i] != offer[(i + 1) % 3]);
                rares += charm->is_rare;
            }
            assert_int_equal(rares, 2 * way);
            journey_take_charm(&journey, offer[seed % 3]);
            held[offer[seed % 3]] = true;
        }
    }
    expedition_free(expedition);
}

static int times_seen(const Level *level, const Signs *signs, uint64_t seed)
{
    Game game;
    game_start(&game, level, seed, (Boosters){0});
    Bot bot = bot_new(BOT_GREEDY, seed);
    Trace trace = {0};
    int times = 0, wave = 0;
    while (game.status == STATUS_PLAYING && !times) {
        const Game before = game;
        trace_reset(&trace);
        game_play(&game, bot_choose(&bot, &game), &trace);
        for (const Beat *beat = trace.items; beat < trace.items + trace.count; beat++) {
            wave = beat->kind == BEAT_WAVE ? beat->count : wave;
            const Game last = beat == trace.items ? before : beat_game(beat - 1);
            times += signs_count(signs, &last, beat, wave);
        }
    }
    trace_free(&trace);
    return times;
}

/* On the last board but one, which is too hard to be over soon. */
static void every_charm_is_seen_to_act_and_only_where_it_is_held(void **state)
{
    (void)state;
    Expedition *expedition = expedition_named("expedition");
    Journey journey = {expedition, .rank = 1, .phase = JOURNEY_ON_BOARD, .leg_count = 8};
    for (int i = 0; i < journey.leg_count; i++)
        journey.legs[i] = (Leg){.route.peril = NO_PERIL, .charm = NO_CHARM};
    Level bare, level;
    journey_level(&journey, 7, journey.legs[7].route, &bare);
    for (int i = 0; i < expedition->charms.count; i++) {
        const Change *charm = &expedition->charms.items[i];
        journey.legs[0].charm = i;
        journey.legs[1].charm = charm->need_count ? charm->needs[0] : NO_CHARM;
        journey_level(&journey, 7, journey.legs[7].route, &level);
        Signs signs[STAGE_MAX];
        signs_find(&journey, &level, signs);
        if (!times_seen(&level, signs, 1) && !times_seen(&level, signs, 2))
            fail_msg("%s is never seen to act", charm->name);
        const Signs own = {.triggers = signs->triggers, .brought = signs->brought};
        assert_int_equal(times_seen(&bare, &own, 1), 0);
    }
    expedition_free(expedition);
}

/* Keeping */

static const char *text_of(const SavedJourney *saved)
{
    return scratch_keep(json_line(saved_journey_to_json(saved)));
}

static void a_saved_journey_replays_every_board(void **state)
{
    (void)state;
    SavedJourney *saved = saved_journey_new(expedition_named("expedition"), 5, 2);
    trials_play(&saved->journey, bot_spec(BOT_GREEDY), PICK_RANDOM);
    Errors notices = {0};
    assert_true(journeys_save(saved, &notices));
    SavedJourney *read = journeys_load(saved->id, &notices);
    assert_string_equal(text_of(read), text_of(saved));
    assert_true(read->journey.leg_count > 2);
    for (int stage = 0; stage < read->journey.leg_count; stage++) {
        Replay *replay = journey_leg_replay(&read->journey, stage);
        while (replay_forward(replay, NULL))
            continue;
        assert_int_equal(replay_game(replay)->score, saved->journey.legs[stage].score);
        replay_free(replay);
    }
    saved_journey_free(read);
    saved_journey_free(saved);
}

static JourneySession *start_short(Progress *progress, uint64_t seed, int rank)
{
    return journey_session_start(progress, expedition_named(short_expedition_path()), seed, rank);
}

static void win_board(JourneySession *session)
{
    if (session->saved->journey.phase == JOURNEY_AT_CHARMS)
        journey_session_take_charm(session, NO_CHARM);
    journey_session_take_route(session, 0);
    assert_null(journey_session_play(session, game_move(&session->game, 0), NULL));
    journey_session_save(session);
}

static void a_win_opens_the_next_rank_and_the_last_ten_are_kept(void **state)
{
    (void)state;
    Errors notices = {0};
    Progress *progress = progress_load(&notices);
    for (uint64_t seed = 0; seed < ENDED_JOURNEYS_KEPT + 2; seed++) {
        JourneySession *session = start_short(progress, seed, 1);
        for (int board = 0; board < 3; board++) {
            assert_int_equal(rank_highest_open(progress, session->saved->expedition), 1 + !!seed);
            win_board(session);
        }
        assert_int_equal(session->opened_rank, !seed);
        journey_session_close(session);
    }
    const JourneyHeads heads = journeys_list(&notices);
    assert_int_equal(heads.count, ENDED_JOURNEYS_KEPT);
    assert_int_equal(journeys_count_under_way() + notices.count, 0);
    free(heads.items);
    progress_free(progress);
}

static void a_second_window_cannot_go_back(void **state)
{
    (void)state;
    Errors notices = {0};
    Progress *progress = progress_load(&notices);
    JourneySession *first = start_short(progress, 1, 1);
    win_board(first);
    JourneySession *second = start_short(progress, 1, 1);
    assert_false(journey_session_catch_up(second));
    win_board(first);
    journey_session_take_charm(second, NO_CHARM);
    journey_session_save(second);
    assert_false(journey_session_catch_up(first));
    assert_true(journey_session_catch_up(second));
    assert_string_equal(text_of(second->saved), text_of(first->saved));
    journey_session_close(first);
    journey_session_close(second);
    progress_free(progress);
}

static void what_cannot_be_saved_is_saved_later(void **state)
{
    (void)state;
    Errors notices = {0};
    Progress *progress = progress_load(&notices);
    const char *in_the_way = scratch_write("state/sweetfall/expeditions", "");
    JourneySession *session = start_short(progress, 1, 1);
    win_board(session);
    win_board(session);
    journey_session_close(session);
    assert_true(notices.count > 0 && progress_has_unsaved(progress));
    errors_free(&notices);
    remove(in_the_way);
    progress_retry(progress);
    session = start_short(progress, 1, 1);
    assert_int_equal(session->saved->journey.leg_count, 2);
    journey_session_close(session);
    progress_free(progress);
}

static void a_save_that_cannot_be_is_set_aside(void **state)
{
    (void)state;
    static const char *const edits[][2] = {
        {"\"charms\",", "\"won\","},
        {"\"way\":0", "\"way\":2"},
        {"\"stages\"", "\"stags\""},
        {"\"moves\":[", "\"moves\":[3.5,"},
    };
    for (size_t i = 0; i < COUNT_OF(edits); i++) {
        Errors notices = {0};
        Progress *progress = progress_load(&notices);
        JourneySession *session = start_short(progress, i, 1);
        win_board(session);
        const uint64_t id = session->saved->id;
        journey_session_close(session);
        const char *name = only_save_in("expeditions");
        scratch_write(name, replaced(scratch_read(name), edits[i][0], edits[i][1]));
        assert_null(journeys_load(id, &notices));
        expect_notice(&notices, "was set aside");
        progress_free(progress);
    }
}

static const char *refusal_of_code(const char *text, const InstalledPacks *packs)
{
    ShortCode code;
    CodedJourney coded;
    Errors errors = {0};
    assert_true(short_code_read(text, &code));
    if (journey_code_find(&code, packs, &coded, &errors)) {
        assert_true(coded.seed == UINT64_MAX && coded.rank == 2 && coded.score == 4321);
        expedition_free(coded.expedition);
    }
    return packs_lines(&errors);
}

static void a_code_needs_the_very_expedition(void **state)
{
    (void)state;
    Expedition *expedition = expedition_named(short_expedition_path());
    const Journey journey = {expedition, UINT64_MAX, 2, .legs[0].score = 4321, .leg_count = 1};
    const ShortCodeText code = journey_code(&journey);
    assert_string_equal(
        refusal_of_code(code.text, &(InstalledPacks){&expedition->pack, .count = 1}), "");
    assert_contains(refusal_of_code(code.text, &(InstalledPacks){0}), "is not installed");
    *strstr(expedition->pack.expedition, "7") = '8';
    assert_contains(refusal_of_code(code.text, &(InstalledPacks){&expedition->pack, .count = 1}),
                    "another version");
    expedition_free(expedition);
}

int main(void)
{
    text_init();
    const struct CMUnitTest tests[] = {
        scratch_test(offers_keep_to_the_rules),
        scratch_test(every_charm_is_seen_to_act_and_only_where_it_is_held),
        scratch_test(a_saved_journey_replays_every_board),
        scratch_test(a_win_opens_the_next_rank_and_the_last_ten_are_kept),
        scratch_test(a_second_window_cannot_go_back),
        scratch_test(what_cannot_be_saved_is_saved_later),
        scratch_test(a_save_that_cannot_be_is_set_aside),
        scratch_test(a_code_needs_the_very_expedition),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
