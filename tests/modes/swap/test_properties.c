/* What holds in every game, shown on random levels. `test_properties COUNT` plays more of them. */
#include <stdlib.h>

#include "game/trace.h"
#include "support/random_level.h"
#include "support/sketch.h"
#include "support/test.h"

enum { MOVES_PER_GAME = 20 };

/* Returns whether the move gave it anything to check. */
typedef bool Property(const Game *before, Move move, const Game *after, const Trace *trace);

static void assert_always(Property *holds, void **state)
{
    const uint64_t *game_count = *state;
    Trace trace = {0};
    int checked = 0;
    for (uint64_t seed = 0; seed < *game_count; seed++) {
        Level level = random_level(seed);
        Game game = sketch_start(&level, seed);
        Rng rng = rng_seeded(~seed);
        for (int i = 0; i < MOVES_PER_GAME && game.status == STATUS_PLAYING; i++) {
            const Game before = game;
            const Move move = random_move(&game, &rng);
            trace_reset(&trace);
            game_play(&game, move, &trace);
            checked += holds(&before, move, &game, &trace);
        }
    }
    trace_free(&trace);
    assert_true(checked >= 10);
}

static bool is_same_piece(Cell a, Cell b)
{
    return a.piece == b.piece && a.hue == b.hue && a.special == b.special && a.fuse == b.fuse;
}

static Cells occupied(const Board *board)
{
    return board->open & ~board_empty(board);
}

static void assert_pieces_kept(const Board *before, const Beat *beat, const Board *after)
{
    const Cells arrived = beat->cells & occupied(after) & ~beat->made;
    const Cells stayed = occupied(after) & ~beat->cells & ~beat->made;
    Cells unaccounted = occupied(before) ^ stayed;
    FOR_EACH_SPOT (spot, arrived) {
        const Spot source = beat->source[spot];
        assert_true(cells_has(unaccounted, source));
        assert_true(is_same_piece(board_get(before, source), board_get(after, spot)));
        unaccounted &= ~cells_of(source);
    }
    assert_cells(unaccounted, "");
    for (int bit = 0; bit < HUE_BITS; bit++)
        assert_cells((before->hue[bit] ^ after->hue[bit]) & stayed, "");
}

static bool keeps_pieces(const Game *before, Move move, const Game *after, const Trace *trace)
{
    (void)move, (void)after;
    Board board = before->board;
    for (const Beat *beat = trace->items; beat < trace->items + trace->count; beat++) {
        const Board next = beat_board(beat);
        /* At the limit of waves, embers vanish with no beat of their own. */
        if (!board_uses(&next, PLANE(PLANE_EMBER)))
            board_clear(&board, board.plane[PLANE_EMBER]);
        if (beat->kind == BEAT_SWAP || beat->kind == BEAT_FALL || beat->kind == BEAT_BELT)
            assert_pieces_kept(&board, beat, &next);
        board = next;
    }
    return trace->count > 0;
}

static void no_piece_is_lost_or_doubled_on_its_way(void **state)
{
    assert_always(keeps_pieces, state);
}

static bool is_saved_by(const Game *stopped, Move move)
{
    move.clock = stopped->clock;
    if (game_refusal(stopped, move))
        return false;
    Game game = *stopped;
    game_play(&game, move, NULL);
    return game.status == STATUS_WON || game.move_count > 0;
}

static bool can_be_saved(Game game)
{
    game.status = STATUS_PLAYING;
    bool saved = is_saved_by(&game, (Move){MOVE_BOOSTER, .booster = BOOSTER_MOVES}) ||
                 is_saved_by(&game, (Move){MOVE_BOOSTER, .booster = BOOSTER_SHUFFLE});
    FOR_EACH_SPOT (from, game.board.open) {
        saved = saved || is_saved_by(&game, (Move){MOVE_BOOSTER, BOOSTER_HAMMER, .from = from});
        FOR_EACH_SPOT (to, cells_beside(cells_of(from)))
            saved = saved || is_saved_by(&game, (Move){MOVE_BOOSTER, BOOSTER_SWITCH, .from = from,
                                                       .to = to});
    }
    return saved;
}

static bool ends_only_when_it_must(const Game *before, Move move, const Game *after,
                                   const Trace *trace)
{
    (void)before, (void)trace;
    assert_int_equal(after->move_count > 0, after->status == STATUS_PLAYING && !after->ending);
    if (move.kind == MOVE_WAIT || (after->ending != ENDING_MOVES && after->ending != ENDING_STUCK))
        return false;
    assert_int_equal(after->status == STATUS_PLAYING, can_be_saved(*after));
    return game_needs_booster(after);
}

static void a_game_is_on_just_while_it_has_a_move_or_a_booster_saves_it(void **state)
{
    assert_always(ends_only_when_it_must, state);
}

static bool ignores_the_trace(const Game *before, Move move, const Game *after, const Trace *trace)
{
    (void)trace;
    Game untraced = *before;
    game_play(&untraced, move, NULL);
    assert_true(board_equal(&untraced.board, &after->board));
    assert_int_equal(untraced.rng.state, after->rng.state);
    assert_int_equal(untraced.score, after->score);
    assert_int_equal(untraced.status, after->status);
    assert_int_equal(untraced.move_count, after->move_count);
    assert_memory_equal(untraced.tally, after->tally, sizeof after->tally);
    return true;
}

/* The model sees only traced moves. */
static void a_move_is_the_same_without_a_trace(void **state)
{
    assert_always(ignores_the_trace, state);
}

static bool resumes(const Game *before, Move move, const Game *after, const Trace *trace)
{
    (void)before, (void)move, (void)trace;
    Game resumed = *after;
    resumed.board = (Board){.rows = after->board.rows, .cols = after->board.cols};
    FOR_EACH_SPOT (spot, board_frame(&after->board))
        board_set(&resumed.board, spot, board_get(&after->board, spot));
    assert_null(game_resume(&resumed));
    assert_true(board_equal(&resumed.board, &after->board));
    assert_int_equal(resumed.board.used, after->board.used);
    assert_int_equal(resumed.move_count, after->move_count);
    return true;
}

/* Else a saved game would go on differently. */
static void between_moves_a_board_holds_no_more_than_its_cells_tell(void **state)
{
    assert_always(resumes, state);
}

int main(int argc, char **argv)
{
    uint64_t games = argc == 2 ? strtoull(argv[1], NULL, 10) : SIZE_COUNT;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(no_piece_is_lost_or_doubled_on_its_way, &games),
        cmocka_unit_test_prestate(a_game_is_on_just_while_it_has_a_move_or_a_booster_saves_it,
                                  &games),
        cmocka_unit_test_prestate(a_move_is_the_same_without_a_trace, &games),
        cmocka_unit_test_prestate(between_moves_a_board_holds_no_more_than_its_cells_tell, &games),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
