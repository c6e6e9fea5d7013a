#include "modes/bloom/bloom.h"

#include "modes/bloom/boosters.h"
#include "modes/bloom/checks.h"
#include "modes/bloom/deal.h"
#include "modes/bloom/flowers.h"
#include "modes/bloom/outlook.h"

/* Decides how the game stands. A move limit never ends it, being at least the number of flowers. */
static void judge(Game *game)
{
    BloomState *bloom = &game->bloom;
    const bool is_full = bloom->tray_count == game->level->pile.tray_size;
    bloom->tray_peak = MAX(bloom->tray_peak, bloom->tray_count);
    game->move_count = is_full ? 0 : (unsigned)flowers_count(&bloom->free);
    game->ending = is_full ? ENDING_TRAY : ENDING_NONE;
    if (is_full && !bloom_booster_at_hand(game))
        game_end(game, ENDING_TRAY);
    else if (!is_full && !game->move_count)
        game->status = STATUS_WON;
}

static void start(Game *game, uint64_t seed)
{
    (void)seed;
    bloom_deal(game, &(PickOrder){0});
    judge(game);
}

static const char *resume(Game *game)
{
    const char *fault = bloom_position_fault(game);
    if (fault)
        return fault;
    game->bloom.free = pile_free(game->level, &game->bloom.left);
    game->move_count = 0;
    if (game->status == STATUS_WON && flowers_any(&game->bloom.left))
        return "it is won with flowers still in the pile";
    if (game->status != STATUS_PLAYING)
        return NULL;
    if (level_is_timed(game->level) && !game_milliseconds_left(game))
        return "it is still on, though its time is up";
    judge(game);
    return NULL;
}

static Move pick(int flower)
{
    return (Move){.kind = MOVE_PICK, .flower = (uint16_t)flower};
}

static Move nth_move(const Game *game, unsigned index)
{
    return pick(flowers_nth(&game->bloom.free, (int)index));
}

static const char *refusal(const Game *game, Move move)
{
    if (move.kind == MOVE_BOOSTER)
        return bloom_booster_refusal(game, move.booster);
    if (move.flower >= game->level->pile.flower_count)
        return "the pile has no flower of that number";
    if (!flowers_has(&game->bloom.left, move.flower))
        return "that flower has already been picked";
    return flowers_has(&game->bloom.free, move.flower) ? NULL : "that flower is covered";
}

static void play(Game *game, Move move, Trace *trace)
{
    if (move.kind == MOVE_BOOSTER)
        bloom_booster_use(game, move.booster, trace);
    else
        packing_pick(game, move.flower, trace);
    judge(game);
}

static void pass_time(Game *game, uint32_t clock, Trace *trace)
{
    (void)trace;
    game->clock = clock;
    if (!game_milliseconds_left(game))
        game_end(game, ENDING_TIME);
}

static int stars(const Game *game, bool used_undo)
{
    const bool kept_room = game->bloom.tray_peak + 2 <= game->level->pile.tray_size;
    return game->boosters_used ? 1 : 2 + (kept_room && !used_undo);
}

/* In a timed game the picks come at a bot's pace, or faster if the time needs it. */
static size_t known_win(const Level *level, uint64_t seed, Move line[static KNOWN_WIN_MAX])
{
    Game game = {.level = level, .rng = rng_seeded(seed)};
    PickOrder order;
    if (!bloom_deal(&game, &order))
        return 0;
    const uint32_t count = (uint32_t)order.count;
    const uint32_t pace = MIN(level_milliseconds(level) / (count + 1), THINKING_MILLISECONDS);
    for (uint32_t i = 0; i < count; i++) {
        line[i] = pick(order.flowers[i]);
        line[i].clock = (i + 1) * pace;
    }
    return count;
}

static void set_defaults(Level *level)
{
    level->hue_count = 5;
}

const Mode *bloom_mode(void)
{
    static const Mode mode = {
        .id = MODE_BLOOM,
        .summary = "pick a pile of flowers",
        .move_kind = MOVE_PICK,
        .boosters = {BOOSTER_PACK, BOOSTER_SWEEP, BOOSTER_SHUFFLE, BOOSTER_POT},
        .booster_count = 4,
        .has_own_goal = true,
        MODE_RULES(set_defaults, bloom_prepare, start, resume, nth_move, refusal, play, pass_time,
                   stars, bloom_evaluate, bloom_redraw_hidden),
        .known_win = known_win,
    };
    return &mode;
}
