#include "support/random_level.h"

#include "modes/modes.h"

static int between(Rng *rng, int low, int high)
{
    return low + (int)rng_below(rng, (unsigned)(high - low + 1));
}

static bool one_in(Rng *rng, unsigned odds)
{
    return rng_below(rng, odds) == 0;
}

static uint8_t up_to(Rng *rng, int most)
{
    return (uint8_t)between(rng, 1, most);
}

typedef enum {
    TOUCH_SPECIAL,
    TOUCH_HUE,
    TOUCH_FUSE,
    TOUCH_PIECE,                                      /* one for each piece up to dynamite */
    TOUCH_ELEMENT = TOUCH_PIECE + PIECE_DYNAMITE + 1, /* one for each */
    TOUCH_ROPE = TOUCH_ELEMENT + ELEMENT_MAX,
    TOUCH_EXIT,
    TOUCH_COUNT,
} Touch;

static Cell touched_candy(Cell cell, Touch touch, Rng *rng)
{
    if (touch == TOUCH_SPECIAL)
        cell.special = up_to(rng, SPECIAL_FISH);
    else if (touch == TOUCH_HUE)
        cell.hue = up_to(rng, HUE_WHITE);
    else if (touch == TOUCH_FUSE)
        cell.fuse = up_to(rng, one_in(rng, 2) ? FUSE_MAX : 20);
    else
        cell = cell_with_piece(cell, (Piece)(touch - TOUCH_PIECE));
    return cell;
}

static bool is_open_towards(const Board *board, Spot spot, Direction direction)
{
    return spot_step(&spot, direction) && cells_has(board->open, spot);
}

static void touch_cell(Board *board, Spot spot, Touch touch, Rng *rng)
{
    Cell cell = board_get(board, spot);
    const ElementId id = (ElementId)(touch - TOUCH_ELEMENT);
    if (touch >= TOUCH_ELEMENT && touch < TOUCH_ROPE) {
        if (id < built_in_element_count &&
            (cell.piece == PIECE_CANDY || built_in_elements[id].slot == SLOT_FLOOR))
            cell = cell_with(NULL, cell, id, up_to(rng, built_in_elements[id].layers));
    } else if (touch == TOUCH_ROPE) {
        cell.rope_right = one_in(rng, 2) && is_open_towards(board, spot, DIRECTION_RIGHT);
        cell.rope_down = one_in(rng, 2) && is_open_towards(board, spot, DIRECTION_DOWN);
    } else if (touch == TOUCH_EXIT) {
        cell.exit = true;
    } else if (cell.piece == PIECE_CANDY) {
        cell = touched_candy(cell, touch, rng);
    }
    board_set(board, spot, cell);
}

/* Each element is in about a third of the levels, so that every two of them meet. */
static void add_elements(Board *board, Rng *rng)
{
    for (Touch touch = 0; touch < TOUCH_COUNT; touch++) {
        const unsigned odds = (unsigned)between(rng, 3, 25);
        if (one_in(rng, 3))
            FOR_EACH_SPOT (spot, board->open)
                if (one_in(rng, odds))
                    touch_cell(board, spot, touch, rng);
    }
}

static void add_portal(Level *level, Rng *rng)
{
    Board *board = &level->pattern;
    const Spot spot = cells_random(board->open, rng);
    Cell cell = board_get(board, spot);
    cell.has_portal = true;
    cell.portal = cells_random(one_in(rng, 2) ? cells_highest(board->open) : board->open, rng);
    board_set(board, spot, cell);
}

/* Up to four sides of a square: straight, bent or closed. */
static void add_belt(Level *level, Rng *rng)
{
    Board *board = &level->pattern;
    static const Direction clockwise[] = {DIRECTION_RIGHT, DIRECTION_DOWN, DIRECTION_LEFT,
                                          DIRECTION_UP};
    const int side = between(rng, 1, 4), length = side * between(rng, 1, 4);
    const int first_turn = between(rng, 0, 3);
    Spot spot = cells_random(board->open, rng);
    for (int step = 0; step < length && cells_has(board->open, spot); step++) {
        Cell cell = board_get(board, spot);
        cell.has_belt = true;
        cell.belt = clockwise[(first_turn + step / side) % DIRECTION_COUNT];
        board_set(board, spot, cell);
        if (!spot_step(&spot, cell.belt))
            return;
    }
}

static void add_obstacle(Level *level, Rng *rng)
{
    const char *names[OBSTACLE_NAME_MAX];
    const char *name = names[rng_below(rng, (unsigned)obstacle_names(NULL, names))];
    const ElementId id = element_named(NULL, name);
    const int most = id != ELEMENT_NONE                 ? built_in_elements[id].layers
                     : strcmp(name, OBSTACLE_FUSE) == 0 ? 30
                                                        : 1;
    Obstacle *obstacle = &level->obstacles[level->obstacle_count++];
    *obstacle = (Obstacle){.count = between(rng, 0, level->pattern.rows * level->pattern.cols / 8),
                           .layers = up_to(rng, most)};
    snprintf(obstacle->name, NAME_SIZE, "%s", name);
    if (id != ELEMENT_NONE && built_in_elements[id].exits)
        level->obstacle_count--;
    else if (level->refill && obstacle_cell(NULL, obstacle).piece != PIECE_BLOCK && !one_in(rng, 3))
        obstacle->drop_weight = rng_below(rng, MILLION / 5);
}

static void add_goal(Level *level, Rng *rng)
{
    const char *names[GOAL_NAME_MAX];
    const char *name =
        one_in(rng, 5) ? "cake" : names[rng_below(rng, (unsigned)goal_type_names(NULL, names))];
    const GoalType type = goal_type_named(NULL, name);
    const bool wants_all = type.kind == GOAL_EMPTY || (!type.needs_count && one_in(rng, 2));
    Goal *goal = &level->goals[level->goal_count++];
    *goal = (Goal){.count = wants_all ? 0 : up_to(rng, type.kind == GOAL_COLOR ? 60 : 6)};
    snprintf(goal->name, NAME_SIZE, "%s", name);
}

static void choose_rules(Level *level, Rng *rng)
{
    level->hue_count = between(rng, one_in(rng, 3) ? 3 : 5, HUE_WHITE);
    level->specials = !one_in(rng, 6);
    level->refill = !one_in(rng, 6);
    level->shuffle = !one_in(rng, 6);
    level->fish = one_in(rng, 3);
    level->four_makes_dynamite = one_in(rng, 6);
    level->blast_radius = one_in(rng, 3) ? up_to(rng, 3) : 1;
    level->cakes_at_once = up_to(rng, 4);
    level->combo_base = between(rng, 1, 10000);
    level->combo_multiplier = (Millionths)between(rng, MILLION, 10 * MILLION);
    level->has_combo_step = one_in(rng, 4);
    level->combo_step = level->has_combo_step ? between(rng, 0, 10000) : 0;
}

static void choose_limits(Level *level, Rng *rng)
{
    level->move_limit = one_in(rng, 3) ? 0 : up_to(rng, 20);
    level->time_limit = one_in(rng, 6) ? up_to(rng, 15) : 0;
    level->target_score = one_in(rng, 5) ? level->combo_base * up_to(rng, 200) : 0;
    if (one_in(rng, 5)) {
        level->star_scores[0] = level->combo_base * up_to(rng, 200);
        level->star_scores[1] = level->star_scores[0] * 10;
    }
    for (Booster booster = BOOSTER_HAMMER; booster <= BOOSTER_MOVES; booster++)
        level->boosters.count[booster] = one_in(rng, 4) ? up_to(rng, 3) : 0;
}

static bool is_sound(Level *level)
{
    Errors errors = {0};
    const bool sound = level_prepare(level, &errors);
    errors_free(&errors);
    return sound;
}

/* Makes up to `most` additions, keeping those that leave the level sound. */
static void try_adding(Level *level, void (*add)(Level *, Rng *), int most, Rng *rng)
{
    for (int tries = between(rng, -most / 2, most); tries > 0; tries--) {
        Level changed = *level;
        add(&changed, rng);
        if (is_sound(&changed))
            *level = changed;
    }
}

Level random_level(uint64_t seed)
{
    Rng rng = rng_seeded(seed);
    Level level = mode_default_level(MODE_SWAP);
    do {
        level.pattern = board_undealt(SIDE_MIN + (int)(seed % SIDE_COUNT),
                                      SIDE_MIN + (int)(seed / SIDE_COUNT % SIDE_COUNT));
        add_elements(&level.pattern, &rng);
        choose_rules(&level, &rng);
    } while (!is_sound(&level));
    choose_limits(&level, &rng);
    try_adding(&level, add_portal, 3, &rng);
    try_adding(&level, add_belt, 2, &rng);
    try_adding(&level, add_obstacle, 4, &rng);
    try_adding(&level, add_goal, GOAL_MAX, &rng);
    return level;
}

static Move random_booster(const Game *game, Rng *rng)
{
    Move move = {MOVE_BOOSTER, .booster = (uint8_t)between(rng, BOOSTER_HAMMER, BOOSTER_MOVES)};
    if (booster_cell_count(move.booster) >= 1)
        move.from = cells_random(game->board.open, rng);
    if (booster_cell_count(move.booster) == 2) {
        move.to = move.from;
        spot_step(&move.to, (Direction)rng_below(rng, DIRECTION_COUNT));
    }
    return move;
}

static Move random_swap(const Game *game, Rng *rng)
{
    const Move move = game_move(game, rng_below(rng, game->move_count));
    return one_in(rng, 2) ? move : (Move){MOVE_SWAP, .from = move.to, .to = move.from};
}

Move random_move(const Game *game, Rng *rng)
{
    for (;;) {
        Move move = one_in(rng, 30)                      ? (Move){.kind = MOVE_WAIT}
                    : game->move_count && one_in(rng, 2) ? random_swap(game, rng)
                                                         : random_booster(game, rng);
        move.clock = level_is_timed(game->level) ? game->clock + rng_below(rng, 1500) : 0;
        if (!game_refusal(game, move))
            return move;
    }
}
