/* Blitz and bloom, played to their ends through the real program at 80 by 24. */
#include "base/text.h"
#include "format/pack.h"
#include "support/packs.h"
#include "support/picture.h"
#include "support/program.h"
#include "support/pty.h"
#include "view/bloom/garden.h"
#include "view/grid_scene.h"

/* Six columns that are each a group; the sixth tap is tripled, which makes 2,400. */
#define BLITZ(limit)                                                                               \
    "{\"mode\": \"blitz\", \"seed\": 1, \"targetScore\": 2300, \"streakWindow\": 9, " limit ","    \
    " \"startingPattern\": [\"rgrgrg\", \"rgrgrg\", \"rgrgrg\"]}"
#define BLOOM                                                                                      \
    "{\"mode\": \"bloom\", \"seed\": 5, \"tightness\": 1, \"layers\": ["                           \
    "{\"rows\": [\".....\", \".....\", \".....\", \".....\"]},"                                    \
    "{\"offset\": [0.5, 0.5], \"rows\": [\"....\", \"....\", \"....\"]},"                          \
    "{\"offset\": [1.25, 1], \"rows\": [\"..\", \"..\"]}]}"

static const Moment later = {.now = 60000};

/* The program, and a stage of the test's own that says where things are on its screen. */
typedef struct {
    Pty *pty;
    Level level;
    Skin skin;
    Game game;
    Stage *stage;
} Table;

static void lay(Table *table, const char *json, const char *speed)
{
    const char *path = scratch_write("level.json", json);
    *table = (Table){.level = packs_level(json, 0)};
    game_start(&table->game, &table->level, table->level.seed, (Boosters){0});
    table->skin = picture_skin(COLORS_256, false);
    table->skin.tiles = TILES_SMALL;
    table->stage = stage_new(&table->skin, &table->game, (Moment){0});
    Canvas canvas = picture_of(table->stage, (Size){80, 24}, later);
    canvas_free(&canvas);
    table->pty = PTY_START(.args = WORDS("play", path, "--speed", speed, "--tiles", "small"));
    pty_expect(table->pty, "SCORE");
}

static void expect_result(Table *table, const char *verdict, const char *points)
{
    pty_expect(table->pty, verdict);
    assert_true(pty_shows(table->pty, points));
    pty_close(table->pty);
    stage_free(table->stage);
}

static void blitz_is_won_by_keyboard_when_its_time_is_up(void **state)
{
    (void)state;
    Table table;
    lay(&table, BLITZ("\"timeLimit\": 2"), "off");
    pty_type(table.pty, LEFT LEFT " " RIGHT " Lhh " SHIFT_RIGHT "hh" ENTER "l d ");
    pty_expect(table.pty, "POWER PLAY");
    expect_result(&table, "Level won!", "2,400 points");
}

static void blitz_is_won_by_mouse(void **state)
{
    (void)state;
    Table table;
    lay(&table, BLITZ("\"moveLimit\": 6"), "off");
    for (int col = 0; col < 6; col++) {
        const Rect tile = grid_rect(grid_scene_grid(stage_scene(table.stage)), spot_at(2, col));
        pty_click(table.pty, tile.x + 1, tile.y + 1);
    }
    expect_result(&table, "Level won!", "2,400 points");
}

static void click_flower(Table *table, int flower)
{
    const Scene *scene = stage_scene(table->stage);
    const Garden garden = garden_place(scene->game.level, scene->tiles, scene->field);
    const Pixel at = garden_flower(&garden, flower);
    pty_click(table->pty, at.x + 1, pixel_row(at.y));
}

/* Wanders with the arrows until the cursor is on it. */
static void type_flower(Table *table, int flower)
{
    static const char *const arrows[DIRECTION_COUNT] = {LEFT, RIGHT, UP, DOWN};
    Rng rng = rng_seeded(1);
    while (stage_scene(table->stage)->cursor != flower) {
        const Direction way = (Direction)rng_below(&rng, DIRECTION_COUNT);
        stage_input(table->stage, (Input){INPUT_CURSOR, .direction = way}, later, &(Move){0});
        pty_type(table->pty, arrows[way]);
    }
    pty_type(table->pty, " ");
}

static void pick(Table *table, Move move, void (*reach)(Table *table, int flower))
{
    reach(table, move.flower);
    game_play(&table->game, move, NULL);
    stage_show(table->stage, &table->game, later);
}

static void win_bloom(const char *speed, void (*reach)(Table *table, int flower))
{
    Table table;
    lay(&table, BLOOM, speed);
    const Level *level = &table.level;
    Move line[KNOWN_WIN_MAX];
    const size_t count = level->mode->known_win(level, level->seed, line);
    for (size_t i = 0; i < count; i++)
        pick(&table, line[i], reach);
    expect_result(&table, "Level won!", "3,600 points");
}

/* Picks are not held up by the flights of those before them. */
static void bloom_is_won_by_keyboard(void **state)
{
    (void)state;
    win_bloom("fast", type_flower);
}

static void bloom_is_won_by_mouse(void **state)
{
    (void)state;
    win_bloom("off", click_flower);
}

static void bloom_is_lost_with_a_full_tray(void **state)
{
    (void)state;
    Table table;
    lay(&table,
        "{\"mode\": \"bloom\", \"seed\": 1, \"pots\": 0, \"traySize\": 4, \"layers\": ["
        "{\"rows\": [\"rrggbbyy\"]}, {\"rows\": [\"rgby\"]}]}",
        "off");
    for (uint16_t flower = 8; flower < 12; flower++)
        pick(&table, (Move){.kind = MOVE_PICK, .flower = flower}, click_flower);
    expect_result(&table, "tray is full", "0 points");
}

int main(void)
{
    text_init();
    const struct CMUnitTest tests[] = {
        scratch_test(blitz_is_won_by_keyboard_when_its_time_is_up),
        scratch_test(blitz_is_won_by_mouse),
        scratch_test(bloom_is_won_by_keyboard),
        scratch_test(bloom_is_won_by_mouse),
        scratch_test(bloom_is_lost_with_a_full_tray),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
