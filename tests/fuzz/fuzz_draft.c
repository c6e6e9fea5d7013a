/* What the editor does to a pack, which need not be sound: nothing is lost, what is put into it can
 * be read back, and every change can be taken back. */
#include "editor/draft.h"
#include "fuzz/exercise.h"

static Level level_at(const Draft *draft, size_t index)
{
    Level level;
    Errors errors = {0};
    assert_told(draft_level(draft, index, &level, &errors), &errors);
    return level;
}

static void assert_text(const Draft *draft, const char *expected)
{
    const char *text = scratch_keep(draft_text(draft));
    assert_harmless(text);
    assert_string_equal(text, expected);
}

/* Typing a key's own text into it changes nothing. */
static void retype_key(const Level *level, Rng *rng)
{
    LevelKey keys[LEVEL_KEY_MAX];
    const LevelKey key = keys[rng_below(rng, (unsigned)level_keys(level->mode->id, keys))];
    if (key.is_drawn || key.content != CONTENT_VALUE)
        return;
    Level typed = *level;
    Errors errors = {0};
    if (!level_key_set(&typed, key.name, scratch_keep(level_key_text(level, key.name)), &errors))
        fail_msg("%s", packs_lines(&errors));
    assert_string_equal(packs_canonical(&typed), packs_canonical(level));
}

static void paint_cell(Level *level, Rng *rng)
{
    const Board *palette = &exercise_level(rng)->pattern;
    Board *board = &level->pattern;
    if (level->mode->id == MODE_SWAP && cells_any(board->open) && cells_any(palette->open))
        board_set(board, cells_random(board->open, rng),
                  board_get(palette, cells_random(palette->open, rng)));
}

static void edit(Draft *draft, size_t index, Rng *rng)
{
    if (!draft_is_legible(draft, index))
        draft_mend(draft, index);
    assert_true(draft_is_legible(draft, index));
    Level level = level_at(draft, index);
    retype_key(&level, rng);
    if (rng_below(rng, 2)) {
        Level other = *exercise_level(rng);
        memcpy(other.id, level.id, sizeof other.id);
        level = other;
    }
    paint_cell(&level, rng);
    draft_put(draft, index, &level);
    draft_prune_legend(draft, index, "");
    const Level read = level_at(draft, index);
    assert_string_equal(packs_canonical(&read), packs_canonical(&level));
}

static DraftPart kept_part(const Draft *draft, size_t index)
{
    const DraftPart part = draft_part(draft, index);
    scratch_keep(part.text);
    return part;
}

/* The editor's journal can offer any text for a part. */
static void splice_in(Draft *draft, size_t index, const char *text)
{
    const DraftPart part = {(char *)text, 1};
    if (draft_splice(draft, &(DraftSplice){index, kept_part(draft, index), part}))
        level_at(draft, 0);
    assert_harmless(scratch_keep(draft_text(draft)));
}

void fuzz_one(const char *text, size_t size, Rng *rng)
{
    Errors errors = {0};
    Draft *draft = draft_parse(text, size, "p.json", &errors);
    assert_told(draft, &errors);
    if (!draft)
        return;
    const size_t index = rng_below(rng, (unsigned)draft_count(draft));
    const char *original = scratch_keep(draft_text(draft));
    const DraftPart before = kept_part(draft, index);
    const Level level = level_at(draft, index);
    draft_put(draft, index, &level);
    assert_text(draft, original);

    edit(draft, index, rng);
    assert_true(draft_splice(draft, &(DraftSplice){index, kept_part(draft, index), before}));
    assert_text(draft, original);
    splice_in(draft, rng_below(rng, 2) ? index : DRAFT_HEAD, text);
    draft_free(draft);
}
