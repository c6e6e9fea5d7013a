/* A pack that loads can be written anew and read back the same, and played by a person and by a
 * bot. */
#include <stdlib.h>

#include "bot/bot.h"
#include "editor/draft.h"
#include "format/pack_json.h"
#include "fuzz/exercise.h"

static void assert_draft_gives(const Draft *draft, size_t index, const Level *level)
{
    Errors errors = {0};
    Pack pack;
    const char *text = scratch_keep(draft_text(draft));
    assert_harmless(text);
    if (!pack_parse(&pack, text, strlen(text), "p.json", &errors))
        fail_msg("%s%s", packs_lines(&errors), text);
    const Level read = pack_level(&pack, index);
    assert_string_equal(packs_canonical(&read), packs_canonical(level));
    pack_free(&pack);
}

/* Writes the level anew, under the defaults of its pack. */
static void rewrite(Draft *draft, size_t index, const Level *level)
{
    draft_remove(draft, index);
    assert_true(draft_insert(draft, index, level));
    assert_draft_gives(draft, index, level);
}

static void let_bot_play(const Level *level, uint64_t seed)
{
    enum { MOVES = 2 };
    Game game;
    game_start(&game, level, seed, (Boosters){0});
    assert_true(game.move_count > 0);
    Bot bot = bot_new(seed % 32 ? BOT_GREEDY : BOT_SEARCH, seed);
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
    if (loaded) {
        const size_t index = rng_below(rng, (unsigned)pack.count);
        const Level level = pack_level(&pack, index);
        assert_harmless(pack.id);
        assert_harmless(pack.title);
        assert_harmless(pack.author);
        rewrite(draft, index, &level);
        let_bot_play(&level, rng_next(rng));
        Session *session = exercise_start(&level, rng_next(rng));
        exercise(session, NULL, rng);
        session_close(session);
    }
    draft_free(draft);
    pack_free(&pack);
}
