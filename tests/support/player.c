#include "support/player.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "format/theme_search.h"
#include "support/packs.h"
#include "support/test.h"
#include "view/grid.h"
#include "view/stage.h"
#include "view/widgets.h"

Player *player_new(const char *json)
{
    text_init();
    Player *player = memory_new(1, sizeof *player);
    player->bot = BOT_GREEDY;
    player->path = scratch_write("level.json", json);
    player->level = packs_level(json, 0);
    const Level *level = &player->level;
    game_start(player->history, level, level->seed, level->boosters);
    return player;
}

void player_free(Player *player)
{
    free(player);
}

const Game *player_game(const Player *player)
{
    return &player->history[player->moves];
}

Move player_think(Player *player)
{
    assert_true(player->moves + 1 < (int)COUNT_OF(player->history));
    Game game = *player_game(player);
    Bot bot = bot_new(player->bot, (uint64_t)player->moves);
    const Move move = bot_choose(&bot, &game);
    game_play(&game, move, NULL);
    player->history[++player->moves] = game;
    return move;
}

static void repeat(Pty *pty, const char *key, int times)
{
    for (int i = 0; i < times; i++)
        pty_type(pty, key);
}

const char *player_reach(Pty *pty, Move move)
{
    repeat(pty, LEFT UP, SIDE_MAX);
    repeat(pty, RIGHT, spot_col(move.from));
    repeat(pty, DOWN, spot_row(move.from));
    const bool is_across = spot_row(move.from) == spot_row(move.to);
    pty_type(pty, " ");
    return move.to > move.from ? (is_across ? RIGHT : DOWN) : (is_across ? LEFT : UP);
}

void player_type(Pty *pty, Move move)
{
    pty_type(pty, player_reach(pty, move));
}

static bool shows_score(Pty *pty, const void *score)
{
    const char *label = strstr(pty_text(pty), "SCORE ");
    Numeral shown;
    return label && sscanf(label, "SCORE %31[0-9,]", shown.text) == 1 && !strcmp(shown.text, score);
}

/* Every move scores, so the score tells one position from the next. */
void player_expect(const Player *player, Pty *pty)
{
    const Numeral score = widget_numeral(player_game(player)->score);
    pty_wait(pty, shows_score, score.text, score.text);
}

void player_move(Player *player, Pty *pty)
{
    player_type(pty, player_think(player));
    player_expect(player, pty);
}

void player_undo(Player *player, Pty *pty)
{
    player->moves--;
    pty_type(pty, "u");
    player_expect(player, pty);
}

/* Space would pick up a candy if the animation were already over. */
void player_settle(Pty *pty)
{
    pty_expect(pty, "? help");
    pty_type(pty, "p");
    pty_expect(pty, "Paused");
    pty_type(pty, "p");
    pty_expect_gone(pty, "Paused");
}

Point player_point(const Player *player, Spot spot)
{
    Skin skin = {.depth = COLORS_256};
    assert_true(theme_load(&skin.theme, THEME_DEFAULT, &(Errors){0}));
    Canvas canvas = {0};
    canvas_resize(&canvas, 80, 24);
    Stage *stage = stage_new(&skin, player_game(player), (Moment){0});
    stage_draw(stage, &canvas, &(StageCaptions){0}, (Moment){0});

    const Scene *scene = stage_scene(stage);
    const Pixel middle =
        grid_centre(grid_place(&scene->game.board, scene->tiles, scene->field), spot);
    stage_free(stage);
    canvas_free(&canvas);
    return (Point){middle.x, middle.y / 2};
}
