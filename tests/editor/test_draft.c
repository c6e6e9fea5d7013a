/* A pack as a document: what a change writes, and what it leaves as it was. */
#include <stdlib.h>

#include "base/embedded.h"
#include "base/text.h"
#include "editor/draft.h"
#include "editor/level_keys.h"
#include "modes/modes.h"
#include "support/packs.h"
#include "support/sketch.h"

static Draft *open_text(const char *text)
{
    Errors errors = {0};
    const char *json = quoted(text);
    Draft *draft = draft_parse(json, strlen(json), "p.json", &errors);
    assert_string_equal(packs_lines(&errors), "");
    return draft;
}

/* Whether or not it can be played. */
static Level level_at(const Draft *draft, size_t index)
{
    Level level;
    Errors errors = {0};
    draft_level(draft, index, &level, &errors);
    errors_free(&errors);
    return level;
}

static const char *text_of(const Draft *draft)
{
    return scratch_keep(draft_text(draft));
}

/* Frees the draft, whose text must be `expected` but for spaces and lines. */
static void assert_ends_as(Draft *draft, const char *expected)
{
    Draft *other = open_text(expected);
    assert_string_equal(text_of(draft), text_of(other));
    draft_free(other);
    draft_free(draft);
}

static const char *replaced(const char *text, const char *old, const char *fresh)
{
    const char *at = strstr(text, quoted(old));
    assert_non_null(at);
    return scratch_keep(
        text_format("%.*s%s%s", (int)(at - text), text, quoted(fresh), at + strlen(old)));
}

static void set(Draft *draft, size_t index, const char *key, const char *text)
{
    Errors errors = {0};
    draft_set(draft, index, key, text, &errors);
    assert_string_equal(packs_lines(&errors), "");
}

static void assert_saves_unchanged(const char *text)
{
    Draft *draft = draft_parse(text, strlen(text), "p.json", &(Errors){0});
    assert_non_null(draft);
    for (size_t i = 0; i < draft_count(draft); i++) {
        const Level level = level_at(draft, i);
        draft_put(draft, i, &level);
        LevelKey keys[LEVEL_KEY_MAX];
        for (size_t key = level_keys(level.mode->id, keys); key-- > 0;)
            if (!keys[key].is_drawn && keys[key].content == CONTENT_VALUE)
                set(draft, i, keys[key].name, scratch_keep(level_key_text(&level, keys[key].name)));
    }
    assert_string_equal(text_of(draft), text);
    draft_free(draft);
}

static void saving_unchanged_levels_changes_nothing(void **state)
{
    (void)state;
    assert_saves_unchanged(packs_sample());
    for (const Embedded *file = embedded_packs; file->name; file++)
        assert_saves_unchanged(file->text);
}

static void a_change_touches_only_its_own_text(void **state)
{
    (void)state;
    Draft *draft = open_text(packs_sample());
    Level jar = level_at(draft, 0);
    jar.move_limit = 24;
    jar.star_scores[1] = 30000;
    jar.goals[1].count = 25;
    board_set(&jar.pattern, spot_at(1, 0), (Cell){.piece = PIECE_CANDY, .special = SPECIAL_ROW});
    board_set(&jar.pattern, spot_at(1, 6), with_layers(CELL_CANDY, "jelly", 3));
    draft_put(draft, 0, &jar);

    const char *expected = replaced(packs_sample(), "'moveLimit': 20", "'moveLimit': 24");
    expected = replaced(expected, "22000", "30000");
    expected = replaced(expected, "'count': 20", "'count': 25");
    expected = replaced(expected, ". . . W . . .", "S . . W . . A");
    expected = replaced(expected, "'jelly': 1 } }", "'jelly': 1 }, 'A': { 'jelly': 3 } }");
    assert_ends_as(draft, expected);
}

static void keys_are_set_from_text(void **state)
{
    (void)state;
    static const char *const cases[][5] = {
        /* defaults, level, key, text, level after */
        {"", "'MoveLimit': '9', 'title': 'a'", "moveLimit", "12", "'MoveLimit': 12, 'title': 'a'"},
        {"", "'comment': 1, 'seed': 1", "title", " Hi ", "'comment': 1, 'title': 'Hi', 'seed': 1"},
        {"", "'title': 'a', 'seed': 1", "moveLimit", "5",
         "'title': 'a', 'moveLimit': 5, 'seed': 1"},
        {"", "'moveLimit': 5", "moveLimit", "", ""},
        {"'moveLimit': 5", "", "moveLimit", "", "'moveLimit': null"},
        {"'moveLimit': 5", "", "moveLimit", "5", ""},
        {"'comboStep': 5", "", "comboMultiplier", "3", "'comboMultiplier': 3, 'comboStep': 5"},
        {"", "", "goals", "ice, Red 20",
         "'goals': [{'type': 'ice'}, {'type': 'red', 'count': 20}]"},
        {"", "", "obstacles", "ice 4 2 0.1",
         "'obstacles': [{'type': 'ice', 'count': 4, 'layers': 2, 'dropWeight': 0.1}]"},
        {"'moveLimit': 9", "", "starMoves", "0, 4", "'starMoves': [0, 4]"},
        {"'timeLimit': 9", "", "starSeconds", "2 5", "'starSeconds': [2, 5]"},
        {"", "", "starScores", "10 20", "'starScores': [10, 20]"},
        {"", "'boosters': {'moves': 1}", "boosters", "hammer, switch 2",
         "'boosters': {'hammer': 1, 'switch': 2}"},
        {"", "", "boardRows", "5", "'boardRows': 5"},
        {"", "'startingPattern': ['r..', '...', '..j']", "boardCols", "4",
         "'startingPattern': ['r...', '....', '..j.']"},
        {"", "'title': 'a', 'fish': true, 'boardRows': 4", "mode", "bloom",
         "'title': 'a', 'mode': 'bloom'"},
        {"'timeLimit': 9", "", "mode", "blitz", "'mode': 'blitz'"},
        /* Faulty keys can be mended, and are otherwise kept whole. */
        {"", "'moveLimit': 0", "moveLimit", "", "'moveLimit': null"},
        {"", "'mode': 'swop'", "mode", "swap", "'mode': null"},
        {"", "'startingPattern': ['Z..', '...', '...']", "seed", "1",
         "'startingPattern': ['Z..', '...', '...'], 'seed': 1"},
        {"", "'boardRows': 4, 'startingPattern': ['r..', '...', '...']", "seed", "1",
         "'boardRows': 4, 'startingPattern': ['r..', '...', '...'], 'seed': 1"},
        {"'mode': 'bloom'", "'layers': [{'rows': ['.x']}], 'flowers': [[0, 0]]", "seed", "1",
         "'layers': [{'rows': ['.x']}], 'flowers': [[0, 0]], 'seed': 1"},
        {"", "'mode': 'bloom'", "pots", "0", "'mode': 'bloom', 'pots': 0, 'traySize': 5"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *const *each = cases[i];
        Draft *draft = open_text(
            scratch_keep(text_format("{'defaults': {%s}, 'levels': [{%s}]}", each[0], each[1])));
        set(draft, 0, each[2], each[3]);
        assert_ends_as(draft, scratch_keep(text_format("{'defaults': {%s}, 'levels': [{%s}]}",
                                                       each[0], each[4])));
    }
}

static void text_that_will_not_do_changes_nothing(void **state)
{
    (void)state;
    static const char *const cases[][3] = {
        {"moveLimit", "1000", "moveLimit must be a whole number from 1 to 999, not \"1000\""},
        {"goals", "red 1 2", "goals[0].count must be"},
        {"boosters", "pot 1", "swap has no \"pot\""},
        {"pots", "1", "swap has no key \"pots\""},
        {"legend", "A", "no key \"legend\" to type"},
        {"levelId", "7", "another level has the id \"7\""},
        {"levelId", "", "levelId is empty"},
    };
    Draft *draft = open_text(packs_sample());
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Errors errors = {0};
        assert_false(draft_set(draft, 0, cases[i][0], cases[i][1], &errors));
        assert_contains(packs_lines(&errors), cases[i][2]);
    }
    assert_ends_as(draft, packs_sample());
}

static void levels_keep_their_ids_when_the_list_changes(void **state)
{
    (void)state;
    Draft *draft = open_text("{'levels': [{'title': 'a'}, {'title': 'b'}, {'title': 'c'}, {}]}");
    draft_move(draft, 2, 1);
    assert_int_equal(draft_count(draft), 4);
    assert_contains(text_of(draft), "    {}\n  ]");
    draft_copy(draft, 0);
    draft_remove(draft, 3);
    Level blitz = mode_default_level(MODE_BLITZ);
    strcpy(blitz.id, "3");
    draft_insert(draft, 0, &blitz);
    assert_ends_as(draft,
                   "{'levels': [{'levelId': 6, 'mode': 'blitz'}, {'levelId': 1, 'title': 'a'},"
                   "{'levelId': 5, 'title': 'a'}, {'levelId': 3, 'title': 'c'}, {'levelId': 4}]}");
}

static void a_lone_level_becomes_a_pack_only_when_it_must(void **state)
{
    (void)state;
    Draft *draft = open_text("{'title': 'a'}");
    set(draft, 0, "fish", "true");
    assert_string_equal(text_of(draft), "{\n  \"title\": \"a\",\n  \"fish\": true\n}\n");
    assert_true(draft_set_pack_key(draft, "author", "Me", &(Errors){0}));
    Pack pack;
    assert_true(draft_pack(draft, &pack, &(Errors){0}));
    assert_string_equal(pack.id, "p");
    pack_free(&pack);
    assert_ends_as(draft,
                   "{'format': 1, 'author': 'Me', 'levels': [{'title': 'a', 'fish': true}]}");
}

static void only_a_fault_outside_the_levels_stops_a_draft(void **state)
{
    (void)state;
    Errors errors = {0};
    const char *bad = quoted("{'defaults': {'fsh': 1}, 'levels': [[]]}");
    assert_null(draft_parse(bad, strlen(bad), "p.json", &errors));
    assert_contains(packs_lines(&errors), "\"fish\"?\np.json: levels[0] must be an object");

    Draft *draft = open_text("{'moveLimit': 0, 'title': 'a'}");
    Level level;
    assert_false(draft_level(draft, 0, &level, &errors));
    assert_contains(packs_lines(&errors), "moveLimit must be");
    assert_string_equal(level.title, "a");
    set(draft, 0, "moveLimit", "3");
    assert_ends_as(draft, "{'moveLimit': 3, 'title': 'a'}");
}

static Cell random_cell(Rng *rng)
{
    Cell cell = {.piece = (Piece)rng_below(rng, 3 * PIECE_BOMB)};
    cell.piece = cell.piece >= PIECE_BOMB ? PIECE_CANDY : cell.piece;
    if (cell.piece == PIECE_CANDY) {
        cell.hue = (Hue)rng_below(rng, HUE_COUNT);
        cell.special = (Special)rng_below(rng, SPECIAL_COUNT);
        cell.fuse = (uint8_t)(cell.special ? 0 : rng_below(rng, FUSE_MAX + 1));
        cell = with_layers(cell, rng_below(rng, 2) ? "ice" : "chain", (int)rng_below(rng, 3));
    }
    if (cell.piece == PIECE_EMPTY)
        cell = with_layers(cell, "frosting", (int)rng_below(rng, 6));
    if (cell.piece == PIECE_DYNAMITE)
        cell = with_layers(cell, rng_below(rng, 2) ? "cake" : "chocolate", (int)rng_below(rng, 2));
    if (cell.piece != PIECE_HOLE) {
        const uint64_t bits = rng_next(rng);
        cell = with_layers(cell, "jelly", bits & 3);
        cell.exit = bits & 4;
        cell.rope_right = bits & 8;
        cell.rope_down = bits & 16;
        cell.has_portal = bits & 32;
        cell.has_belt = bits & 64;
        cell.portal = (Spot)(bits >> 8);
        cell.belt = (Direction)(bits >> 16 & 3);
    }
    return cell;
}

static void scramble(Level *level, Rng *rng)
{
    Board *board = &level->pattern;
    if (level->mode->id == MODE_BLOOM) {
        level->pile.flower_count = (int)rng_below(rng, FLOWER_MAX + 1);
        const bool is_orderly = rng_below(rng, 2);
        for (int i = 0; i < level->pile.flower_count; i++)
            level->pile.flowers[i] =
                (Flower){(uint8_t)(is_orderly ? i % 12 * 4 + i / 96 : (int)rng_below(rng, 49)),
                         (uint8_t)(is_orderly ? i / 12 % 8 * 2 : (int)rng_below(rng, 17)),
                         (uint8_t)rng_below(rng, HUE_COUNT)};
        return;
    }
    if (rng_below(rng, 2))
        *board = board_undealt(SIDE_MAX - 13 * (int)rng_below(rng, 2),
                               SIDE_MAX - (int)rng_below(rng, 14));
    const unsigned share = rng_below(rng, 4);
    for (int row = 0; row < board->rows; row++)
        for (int col = 0; col < board->cols; col++)
            if (rng_below(rng, 3) < share)
                board_set(board, spot_at(row, col), random_cell(rng));
}

static void assert_same_layout(const Level *found, const Level *level)
{
    assert_true(board_equal(&found->pattern, &level->pattern));
    assert_int_equal(found->pile.flower_count, level->pile.flower_count);
    assert_memory_equal(found->pile.flowers, level->pile.flowers,
                        (size_t)level->pile.flower_count * sizeof(Flower));
    assert_string_equal(packs_canonical(found), packs_canonical(level));
}

static void any_level_reads_back_from_a_draft_and_by_itself(void **state)
{
    (void)state;
    const char *const starts[] = {
        packs_sample(),
        "{'defaults': {'boardRows': 4, 'boardCols': 3, 'floorPattern': ['jjj', 'AAA', '...', "
        "'...'],"
        "'legend': {'A': {'exit': true}, '.': {'ice': 1}}, 'layers': [{'rows': ['...']}]},"
        "'levels': [{}, {'floorPattern': null, 'legend': null}, {'mode': 'bloom'}]}",
    };
    Rng rng = rng_seeded(2);
    for (int round = 0; round < 200; round++) {
        Draft *draft = open_text(starts[round % 2]);
        const size_t index = rng_below(&rng, (unsigned)draft_count(draft));
        Level level = level_at(draft, index);
        scramble(&level, &rng);
        draft_put(draft, index, &level);
        draft_insert(draft, draft_count(draft), &level);

        Draft *saved = open_text(text_of(draft)), *alone = open_text(packs_canonical(&level));
        Level found[] = {level_at(saved, index), level_at(alone, 0),
                         level_at(saved, draft_count(saved) - 1)};
        memcpy(found[2].id, level.id, sizeof level.id);
        for (size_t i = 0; i < COUNT_OF(found); i++)
            assert_same_layout(&found[i], &level);
        draft_free(draft);
        draft_free(saved);
        draft_free(alone);
    }
}

static void a_new_pack_has_only_what_differs_from_the_defaults(void **state)
{
    (void)state;
    Draft *draft = draft_new("made", NULL);
    Level level = mode_default_level(MODE_SWAP);
    level.move_limit = 9;
    level.pattern = board_undealt(3, 4);
    board_set(&level.pattern, spot_at(0, 0), (Cell){.piece = PIECE_HOLE});
    draft_insert(draft, 0, &level);
    assert_ends_as(draft,
                   "{'format': 1, 'packId': 'made', 'levels': [{'levelId': 1, 'moveLimit': 9,"
                   "'startingPattern': ['_ . . .', '. . . .', '. . . .']}]}");
}

static void numbers_are_written_back_as_they_were_spelled(void **state)
{
    (void)state;
    static const char *const members[] = {
        "'comment': [9007199254740993, '-1 \\' 2', -0, 1e999, 1.10, { '3': 1E+2 }]",
        "'streakWindow': 0.3333",
        "'timeLimit': 30.0",
        "'targetScore': 2e4",
        "'winRate': 0.50000001",
    };
    char text[512] = "{'mode': 'blitz'";
    for (size_t i = 0; i < COUNT_OF(members); i++)
        text_append(text, sizeof text, ", %s", members[i]);
    text_append(text, sizeof text, "}");
    Draft *draft = open_text(text);
    set(draft, 0, "title", "Changed");
    const DraftPart part = draft_part(draft, 0); /* the way that undo takes */
    assert_true(draft_splice(draft, &(DraftSplice){0, part, part}));
    free(part.text);
    for (size_t i = 0; i < COUNT_OF(members); i++)
        assert_contains(text_of(draft), quoted(members[i]));
    set(draft, 0, "streakWindow", "0.5");
    assert_contains(text_of(draft), quoted("'streakWindow': 0.5,"));
    draft_free(draft);
}

static void a_painted_row_keeps_its_spacing(void **state)
{
    (void)state;
    static const char *const rows[][2] = {
        {"....", ".r.."}, {". . . .", ". r . ."}, {" ..  .. ", " .r  .. "}};
    static const char level[] = "{'startingPattern': ['....', '%s', '. ...']}";
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        Draft *draft = open_text(scratch_keep(text_format(level, rows[i][0])));
        Level painted = level_at(draft, 0);
        board_set(&painted.pattern, spot_at(1, 1), (Cell){.piece = PIECE_CANDY, .hue = HUE_RED});
        draft_put(draft, 0, &painted);
        assert_ends_as(draft, scratch_keep(text_format(level, rows[i][1])));
    }

    Draft *draft = open_text("{'mode': 'bloom', 'layers': [{'rows': ['...', '...']}]}");
    Level pile = level_at(draft, 0);
    pile.pile.flowers[1].hue = HUE_RED;
    draft_put(draft, 0, &pile);
    assert_ends_as(draft, "{'mode': 'bloom', 'layers': [{'rows': ['.r.', '...']}]}");
}

int main(void)
{
    text_init();
    const struct CMUnitTest tests[] = {
        scratch_test(saving_unchanged_levels_changes_nothing),
        scratch_test(a_change_touches_only_its_own_text),
        scratch_test(keys_are_set_from_text),
        scratch_test(text_that_will_not_do_changes_nothing),
        scratch_test(levels_keep_their_ids_when_the_list_changes),
        scratch_test(a_lone_level_becomes_a_pack_only_when_it_must),
        scratch_test(only_a_fault_outside_the_levels_stops_a_draft),
        scratch_test(any_level_reads_back_from_a_draft_and_by_itself),
        scratch_test(a_new_pack_has_only_what_differs_from_the_defaults),
        scratch_test(numbers_are_written_back_as_they_were_spelled),
        scratch_test(a_painted_row_keeps_its_spacing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
