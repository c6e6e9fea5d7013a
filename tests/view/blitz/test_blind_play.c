/* Blitz played by loops of keys that take no notice of the board, and by a player who does. */
#include <stdlib.h>

#include "base/text.h"
#include "format/installed_packs.h"
#include "modes/blitz/groups.h"
#include "support/picture.h"
#include "support/scratch.h"
#include "support/sketch.h"
#include "support/test.h"
#include "view/blitz/tap_lock.h"
#include "view/stage.h"

typedef struct {
    Skin skin;
    Game game;
    Stage *stage;
    uint32_t clock;
} Round;

static void start(Round *round, const Level *level, uint64_t seed)
{
    *round = (Round){.skin = picture_skin(COLORS_256, false)};
    game_start(&round->game, level, seed, (Boosters){0});
    round->stage = stage_new(&round->skin, &round->game, (Moment){0});
}

static Input input_of(char key)
{
    static const Direction directions[] = {DIRECTION_LEFT, DIRECTION_DOWN, DIRECTION_UP,
                                           DIRECTION_RIGHT};
    static const char keys[] = "hjklHJKL";
    if (key == ' ')
        return (Input){.kind = INPUT_SELECT};
    const ptrdiff_t index = strchr(keys, key) - keys;
    return (Input){index < 4 ? INPUT_CURSOR : INPUT_SWAP, .direction = directions[index % 4]};
}

/* Presses a key, `delay` after the last. */
static void press(Round *round, char key, uint32_t delay)
{
    Game *game = &round->game;
    round->clock = MIN(round->clock + delay, level_milliseconds(game->level));
    const Moment moment = {10000 + round->clock, round->clock};
    Move move;
    if (game->status != STATUS_PLAYING)
        return;
    if (round->clock == level_milliseconds(game->level))
        move = (Move){.kind = MOVE_WAIT, .clock = round->clock};
    else if (!stage_input(round->stage, input_of(key), moment, &move))
        return;
    Trace trace = {0};
    game_play(game, move, &trace);
    stage_play(round->stage, move, &trace, game, moment);
}

static bool finish(Round *round)
{
    stage_free(round->stage);
    return round->game.status == STATUS_WON;
}

static bool loop_wins(Round *round, const char *keys, uint32_t delay)
{
    for (size_t i = 0; round->game.status == STATUS_PLAYING; i++)
        press(round, keys[i % strlen(keys)], delay);
    return finish(round);
}

static void loops_of_keys_win_no_level(void **state)
{
    (void)state;
    static const char *const loops[] = {
        "L J H K ", " ",        "l j h k ",     "L  J  H  K  ", "l l l l l l j h h h h h h k ",
        "jl jh ",   "L L H H ", "ll jj hh kk ", "l  j  h  k  ", "jjjj l l l l l h h h h h "};
    enum { SEEDS = 6 }; /* for each loop and delay */
    static const uint32_t delays[] = {33, 100, 250, 500, 1000};
    InstalledPacks packs = installed_packs_load_built_in();
    const Pack *pack = installed_packs_find(&packs, "blitz");
    for (size_t i = 0; i < pack->count; i++) {
        const Level level = pack_level(pack, i);
        int64_t rounds = 0, wins = 0, points = 0;
        for (size_t way = 0; way < SEEDS * COUNT_OF(loops) * COUNT_OF(delays); way++, rounds++) {
            Round round;
            start(&round, &level, way);
            wins += loop_wins(&round, loops[way % COUNT_OF(loops)],
                              delays[way / COUNT_OF(loops) % COUNT_OF(delays)]);
            points += round.game.score;
        }
        assert_in_range(points / rounds, 1, level.target_score / 5);
        assert_int_equal(wins, 0);
    }
    installed_packs_free(&packs);
}

static int distance(Spot from, Spot to)
{
    return abs(spot_col(from) - spot_col(to)) + abs(spot_row(from) - spot_row(to));
}

static Spot cursor_of(const Round *round)
{
    return (Spot)stage_scene(round->stage)->cursor;
}

/* The nearest cell at which a tap would hit, or miss; the cursor's own if there is none. */
static Spot nearest(const Round *round, bool hits)
{
    Game game = round->game;
    game_play(&game, (Move){.kind = MOVE_WAIT, .clock = round->clock}, NULL);
    Spot best = cursor_of(round);
    int least = INT32_MAX;
    FOR_EACH_SPOT (spot, game.board.open)
        if (cells_any(blitz_target(&game, spot)) == hits &&
            distance(cursor_of(round), spot) < least) {
            least = distance(cursor_of(round), spot);
            best = spot;
        }
    return best;
}

/* Looks, walks to the nearest group with the arrows, and taps; every tenth tap is a slip. */
static bool looking_wins(Round *round)
{
    enum { LOOK_TIME = 400, KEY_TIME = 120 };
    for (int taps = 1; round->game.status == STATUS_PLAYING; taps++) {
        round->clock = MIN(round->clock + LOOK_TIME, level_milliseconds(round->game.level) - 1);
        const Spot to = nearest(round, taps % 10 != 0);
        for (int keys = 0; keys < SIDE_MAX && cursor_of(round) != to; keys++) {
            const int across = spot_col(to) - spot_col(cursor_of(round));
            const int down = spot_row(to) - spot_row(cursor_of(round));
            const bool goes_across = across && (!down || keys % 2);
            press(round, goes_across ? "hl"[across > 0] : "kj"[down > 0], KEY_TIME);
        }
        press(round, ' ', KEY_TIME);
    }
    return finish(round);
}

static void a_player_who_looks_wins_the_races_despite_slips(void **state)
{
    (void)state;
    enum { ROUNDS = 20 };
    InstalledPacks packs = installed_packs_load_built_in();
    const Pack *pack = installed_packs_find(&packs, "blitz");
    for (size_t i = 0; i < pack->count; i++) {
        const Level level = pack_level(pack, i);
        if (level.move_limit) /* those take planning too */
            continue;
        int wins = 0;
        for (uint64_t seed = 0; seed < ROUNDS; seed++) {
            Round round;
            start(&round, &level, seed);
            wins += looking_wins(&round);
        }
        assert_in_range(wins, ROUNDS * 3 / 4, ROUNDS);
    }
    installed_packs_free(&packs);
}

static void type(Round *round, const char *keys)
{
    for (; *keys; keys++)
        press(round, *keys, 1);
}

static void the_second_miss_locks_tapping_for_a_second(void **state)
{
    (void)state;
    Level level = sketch_level(MODE_BLITZ, "g y g y p\nr r y b g\nr g b p y\n");
    sketch_start(&level, 1); /* prepares it */
    Round round;
    start(&round, &level, 1);
    type(&round, "   l hh ");
    assert_int_equal(round.game.score, 0);
    Canvas canvas = picture_of(round.stage, (Size){80, 24}, (Moment){20000, round.clock});
    assert_non_null(strstr(picture_text(&canvas), "TAPS LOCKED"));
    canvas_free(&canvas);
    press(&round, ' ', 1000);
    assert_int_equal(round.game.score, 300);
    finish(&round);

    start(&round, &level, 1);
    type(&round, "   h ");
    assert_int_equal(round.game.score, 300);
    finish(&round);
}

static void every_fourth_tap_in_power_play_cancels_a_miss(void **state)
{
    (void)state;
    Level level = sketch_level(MODE_BLITZ, "g y g y p\nr r y b g\nr g b p y\n");
    Game game = sketch_start(&level, 1);
    TapLock lock = {.misses = 5};
    for (game.blitz.streak = 0; game.blitz.streak < 14; game.blitz.streak++)
        assert_true(tap_lock_admits(&lock, &game, spot_at(1, 0)));
    assert_int_equal(lock.misses, 3);
}

int main(void)
{
    text_init();
    const struct CMUnitTest tests[] = {
        scratch_test(loops_of_keys_win_no_level),
        scratch_test(a_player_who_looks_wins_the_races_despite_slips),
        cmocka_unit_test(the_second_miss_locks_tapping_for_a_second),
        cmocka_unit_test(every_fourth_tap_in_power_play_cancels_a_miss),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
