/* A pack that loads can be rewritten with nothing changed, and played by a person and by a bot. */
#include <stdlib.h>

#include "bot/bot.h"
#include "fuzz/exercise.h"
#include "store/draft.h"
#include "store/level_keys.h"

static void assert_draft_gives(const Draft *draft, size_t index, const Level *level)
{
    Errors errors = {0};
    Pack pack;
    const char *text = scratch_keep(draft_text(draft));
    assert_harmless(text);
    if (!pack_parse(&pack, text, strlen(text), "p.json", &errors))
        fail_msg("%s%s", packs_lines(&errors), text);
    assert_string_equal(packs_canonical(&pack.levels[index]), packs_canonical(level));
    pack_free(&pack);
}

/* Writes the level anew, under the defaults of its pack. */
static void rewrite(Draft *draft, size_t index, const Level *level)
{
    draft_remove(draft, index);
    assert_true(draft_insert(draft, index, level));
    assert_draft_gives(draft, index, level);
}

/* As the editor's form does: typing a key's own text into it changes nothing. */
static void retype_key(const Level *level, Rng *rng)
{
    LevelKey keys[LEVEL_KEY_MAX];
    const LevelKey key = keys[rng_below(rng, (unsigned)level_keys(level->mode->id, keys))];
    if (key.is_drawn)
        return;
    Level typed = *level;
    Errors errors = {0};
    if (!level_key_set(&typed, key.name, scratch_keep(level_key_text(level, key.name)), &errors))
        fail_msg("%s", packs_lines(&errors));
    assert_string_equal(packs_canonical(&typed), packs_canonical(level));
}

/* A level with faults can be opened to be mended, and putting it back must lose none of it. */
static void put_back(Draft *draft, size_t index)
{
    Level level;
    Errors errors = {0};
    assert_told(draft_level(draft, index, &level, &errors), &errors);
    const char *before = scratch_keep(draft_text(draft));
    draft_put(draft, index, &level);
    assert_string_equal(scratch_keep(draft_text(draft)), before);
}

static void let_bot_play(const Level *level, uint64_t seed)
{
    enum { MOVES = 2 };
    Game game;
    game_start(&game, level, seed, (Boosters){0});
    assert_true(game.move_count > 0);
    Bot bot = bot_new(BOT_GREEDY, seed);
    for (int i = 0; i < MOVES && game.status == STATUS_PLAYING; i++) {
        const Move move = bot_choose(&bot, &game);
        assert_null(game_refusal(&game, move));
        game_play(&game, move, NULL);
    }
}

void fuzz_one(const char *text, size_t size, Rng *rng)
{
    Errors errors = {0};
    Pack pack;
    const bool loaded = pack_parse(&pack, text, size, "p.json", &errors);
    assert_told(loaded, &errors);
    Draft *draft = draft_parse(text, size, "p.json", &errors);
    assert_told(draft, &errors);
    if (draft)
        put_back(draft, rng_below(rng, (unsigned)draft_count(draft)));
    if (loaded) {
        const size_t index = rng_below(rng, (unsigned)pack.count);
        const Level *level = &pack.levels[index];
        assert_harmless(pack.id);
        assert_harmless(pack.title);
        assert_harmless(pack.author);
        rewrite(draft, index, level);
        retype_key(level, rng);
        let_bot_play(level, rng_next(rng));
        Session *session = exercise_start(level, rng_next(rng));
        exercise(session, NULL, rng);
        session_close(session);
    }
    draft_free(draft);
    pack_free(&pack);
}
