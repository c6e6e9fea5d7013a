#include "support/random_level.h"

#include "board/footprint.h"
#include "modes/modes.h"
#include "support/dice.h"
#include "support/random_inventions.h"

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
        cell.fuse = cell.special ? 0 : up_to(rng, one_in(rng, 2) ? FUSE_MAX : 20);
    else
        cell = cell_with_piece(cell, (Piece)(touch - TOUCH_PIECE));
    return cell;
}

static bool is_open_towards(const Board *board, Spot spot, Direction direction)
{
    return spot_step(&spot, direction) && cells_has(board->open, spot);
}

static bool has_room(const Board *board, const Element *element, Spot spot)
{
    const Cell cell = board_get(board, spot);
    if (cell.piece == PIECE_HOLE || cell.stacks[element->slot].layers)
        return false;
    return element->slot == SLOT_PIECE    ? cell.piece == PIECE_CANDY
           : element->slot == SLOT_COVER  ? cell_is_filled(cell)
           : element->slot == SLOT_BURIED ? cell.stacks[SLOT_FLOOR].layers > 0
                                          : true;
}

/* Lays one with its top left cell at `corner`, if it fits. */
static void lay_element(Level *level, Spot corner, ElementId id, Rng *rng)
{
    Board *board = &level->pattern;
    const Element *element = element_of(&level->elements, id);
    const Element *piece = element_in(&level->elements, board_get(board, corner), SLOT_PIECE);
    if (element->slot == SLOT_COVER && piece && element_area(piece) > 1)
        return;
    const Cells cells = footprint_at(element, corner);
    unsigned room = 0;
    FOR_EACH_SPOT (spot, cells)
        room += has_room(board, element, spot);
    const int layers = up_to(rng, element->layers);
    if (room == element_area(element))
        FOR_EACH_SPOT (spot, cells)
            board_set(board, spot, cell_with(&level->elements, board_get(board, spot), id, layers));
}

static void touch_cell(Level *level, Spot spot, Touch touch, Rng *rng)
{
    Board *board = &level->pattern;
    Cell cell = board_get(board, spot);
    const ElementId id = (ElementId)(touch - TOUCH_ELEMENT);
    if (touch >= TOUCH_ELEMENT && touch < TOUCH_ROPE) {
        if (id < element_count(&level->elements))
            lay_element(level, spot, id, rng);
        return;
    }
    if (touch == TOUCH_ROPE) {
        cell.rope_right = one_in(rng, 2) && is_open_towards(board, spot, DIRECTION_RIGHT);
        cell.rope_down = one_in(rng, 2) && is_open_towards(board, spot, DIRECTION_DOWN);
    } else if (touch == TOUCH_EXIT) {
        cell.exit = true;
    } else if (cell.piece == PIECE_CANDY) {
        cell = touched_candy(cell, touch, rng);
    }
    board_set(board, spot, cell);
}

/* Each touch is in about a third of the levels, so that every two of them meet. */
static void add_touches(Level *level, Rng *rng)
{
    for (Touch touch = 0; touch < TOUCH_COUNT; touch++) {
        const unsigned odds = (unsigned)between(rng, 3, 25);
        if (one_in(rng, 3))
            FOR_EACH_SPOT (spot, level->pattern.open)
                if (one_in(rng, odds))
                    touch_cell(level, spot, touch, rng);
    }
}

/* Floors lie in patches, so that there is room to bury things. */
static void add_own_element(Level *level, Rng *rng)
{
    const ElementId id =
        (ElementId)(built_in_element_count + rng_below(rng, level->elements.own_count));
    const Slot slot = element_of(&level->elements, id)->slot;
    const Spot centre = cells_random(level->pattern.open, rng);
    const Cells patch = level->pattern.open & cells_square(centre, 2);
    FOR_EACH_SPOT (spot, slot == SLOT_BURIED ? patch : CELLS_NONE)
        lay_element(level, spot, element_named(NULL, "jelly"), rng);
    FOR_EACH_SPOT (spot, patch)
        if (one_in(rng, slot == SLOT_FLOOR ? 2 : 6))
            lay_element(level, spot, id, rng);
}

static void add_wall(Level *level, Rng *rng)
{
    const Spot spot = cells_random(level->pattern.open, rng);
    Board *board = &level->pattern;
    if (!cells_any(cells_beside(cells_of(spot)) & board_any_of(board, PLANES_ROPE)))
        board_set(board, spot, (Cell){.is_wall = true});
}

static void add_source(Level *level, Rng *rng)
{
    Board *board = &level->pattern;
    const Spot spot = cells_random(one_in(rng, 2) ? cells_highest(board->open) : board->open, rng);
    Cell cell = board_get(board, spot);
    cell.source = (uint8_t)between(rng, SOURCE_OFF, SOURCE_ON + level->sources.named_count);
    board_set(board, spot, cell);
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
    const Elements *elements = &level->elements;
    const char *names[OBSTACLE_NAME_MAX];
    const char *name = names[rng_below(rng, (unsigned)obstacle_names(elements, names))];
    const ElementId id = element_named(elements, name);
    const Element *element = id == ELEMENT_NONE ? NULL : element_of(elements, id);
    const int most = element ? element->layers : strcmp(name, OBSTACLE_FUSE) == 0 ? 30 : 1;
    const int room =
        level->pattern.rows * level->pattern.cols / (element ? (int)element_area(element) : 1);
    Obstacle *obstacle = &level->obstacles[level->obstacle_count++];
    *obstacle = (Obstacle){.count = between(rng, 0, room / 8), .layers = up_to(rng, most)};
    snprintf(obstacle->name, NAME_SIZE, "%s", name);
    const bool may_drop = obstacle_cell(elements, obstacle).piece != PIECE_BLOCK &&
                          !(element && (element->exits || element->slot == SLOT_BURIED));
    if (level->refill && may_drop && !one_in(rng, 3))
        obstacle->drop_weight = rng_below(rng, MILLION / 5);
}

static const char *random_goal_name(const Elements *elements, Rng *rng)
{
    const char *names[GOAL_NAME_MAX];
    if (elements->own_count && !one_in(rng, 3))
        return element_goal(&elements->own[rng_below(rng, elements->own_count)]);
    return one_in(rng, 5) ? "cake" : names[rng_below(rng, (unsigned)goal_type_names(NULL, names))];
}

static void add_goal(Level *level, Rng *rng)
{
    char name[NAME_SIZE];
    snprintf(name, sizeof name, "%s", random_goal_name(&level->elements, rng));
    const GoalType type = goal_type_named(&level->elements, name);
    const bool wants_all = type.kind == GOAL_EMPTY || (!type.needs_count && one_in(rng, 2));
    Goal *goal = &level->goals[level->goal_count++];
    *goal = (Goal){.count = wants_all ? 0 : up_to(rng, type.kind == GOAL_COLOR ? 60 : 6)};
    memcpy(goal->name, name, sizeof name);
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
    if (level->move_limit % 3 == 2) {
        level->star_moves[0] = level->move_limit / 4;
        level->star_moves[1] = level->move_limit * 3 / 4;
    }
    if (level->time_limit % 3 == 2) {
        level->star_seconds[0] = level->time_limit / 4;
        level->star_seconds[1] = level->time_limit * 3 / 4;
    }
    for (Booster booster = BOOSTER_HAMMER; booster <= BOOSTER_MOVES; booster++)
        level->boosters.count[booster] = one_in(rng, 4) ? up_to(rng, 3) : 0;
}

/* Makes up to `most` additions, keeping those that leave the level sound. */
static void try_adding(Level *level, void (*add)(Level *, Rng *), int most, Rng *rng)
{
    for (int tries = between(rng, -most / 2, most); tries > 0; tries--) {
        Level changed = *level;
        add(&changed, rng);
        if (level_works(&changed))
            *level = changed;
    }
}

Level random_level(uint64_t seed)
{
    Rng rng = rng_seeded(seed);
    Level level;
    const bool invents = !one_in(&rng, 3);
    do {
        level = mode_default_level(MODE_SWAP);
        choose_rules(&level, &rng);
        if (invents)
            invent(&level, &rng);
        level.pattern = board_undealt(SIDE_MIN + (int)(seed % SIDE_COUNT),
                                      SIDE_MIN + (int)(seed / SIDE_COUNT % SIDE_COUNT));
        add_touches(&level, &rng);
    } while (!level_works(&level));
    snprintf(level.id, sizeof level.id, "random");
    choose_limits(&level, &rng);
    if (invents) {
        try_adding(&level, add_own_element, level.elements.own_count ? 8 : 0, &rng);
        try_adding(&level, add_wall, 6, &rng);
        try_adding(&level, add_source, 10, &rng);
    }
    try_adding(&level, add_portal, 3, &rng);
    try_adding(&level, add_belt, 2, &rng);
    try_adding(&level, add_obstacle, 4, &rng);
    try_adding(&level, add_goal, GOAL_MAX, &rng);
    try_adding(&level, invent_trigger, invents ? 3 : 0, &rng);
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
