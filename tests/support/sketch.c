#include "support/sketch.h"

#include <stdlib.h>

#include "board/cell_word.h"
#include "modes/modes.h"
#include "support/test.h"

/* The place of `mark` among `marks`, or 0. */
static int place_of(char mark, const char *marks)
{
    const char *found = strchr(marks, mark);
    return found ? (int)(found - marks) : 0;
}

uint8_t layers_of(Cell cell, const char *name)
{
    const Stack stack = cell.stacks[built_in_elements[element_named(NULL, name)].slot];
    return stack.id == element_named(NULL, name) ? stack.layers : 0;
}

Cell with_layers(Cell cell, const char *name, int layers)
{
    return layers ? cell_with(NULL, cell, element_named(NULL, name), layers) : cell;
}

static Cell with_mark(Cell cell, char mark)
{
    for (ElementId id = 0; id < built_in_element_count; id++)
        if (built_in_elements[id].slot != SLOT_PIECE && built_in_elements[id].symbols[0] == mark)
            return cell_with(NULL, cell, id, layers_of(cell, built_in_elements[id].name) + 1);
    return cell;
}

static Cell read_piece(char mark)
{
    for (ElementId id = 0; id < built_in_element_count; id++)
        if (strchr(built_in_elements[id].symbols, mark))
            return cell_with(NULL, CELL_EMPTY, id,
                             1 + place_of(mark, built_in_elements[id].symbols));
    if (mark == WALL_MARK)
        return (Cell){.is_wall = true};
    if (strchr(HUE_MARKS, mark))
        return (Cell){PIECE_CANDY, .hue = (Hue)place_of(mark, HUE_MARKS)};
    return (Cell){.piece = (Piece)place_of(mark, PIECE_MARKS)};
}

/* Adds the element that is spelled out at `*mark`, and moves to its closing brace. */
static Cell with_spelled(const Elements *elements, Cell cell, const char **mark)
{
    char name[NAME_SIZE];
    const int length = (int)strcspn(*mark + 1, ":}");
    snprintf(name, sizeof name, "%.*s", length, *mark + 1);
    const char *rest = *mark + 1 + length;
    const ElementId id = element_named(elements, name);
    assert_int_not_equal(id, ELEMENT_NONE);
    *mark = strchr(rest, '}');
    return cell_with(elements, cell, id, *rest == ':' ? (int)strtol(rest + 1, NULL, 10) : 1);
}

/* Reading is lax, since a word is then checked against the way its cell prints. */
static Cell read_word(const Elements *elements, const char *word)
{
    Cell cell = word[0] == '{' ? CELL_EMPTY : read_piece(word[0]);
    for (const char *mark = word + (word[0] != '{'); *mark && !cell.has_portal; mark++) {
        if (*mark == '{')
            cell = with_spelled(elements, cell, &mark);
        cell.special |= (Special)place_of(*mark, SPECIAL_MARKS);
        cell.fuse |= *mark == 't' ? (uint8_t)strtol(mark + 1, NULL, 10) : 0;
        cell = with_mark(cell, *mark);
        cell.exit |= *mark == 'x';
        cell.rope_right |= *mark == ']';
        cell.rope_down |= *mark == ',';
        cell.has_belt |= strchr(BELT_MARKS, *mark) != NULL;
        cell.belt |= (Direction)place_of(*mark, BELT_MARKS);
        cell.has_portal = *mark == '(' && spot_parse(mark + 1, &cell.portal);
    }
    if (strcmp(cell_word(elements, cell).text, word) != 0)
        fail_msg("the sketch has \"%s\" for \"%s\"", word, cell_word(elements, cell).text);
    return cell;
}

/* Copies the word at `*text` and moves past it; returns false at the end of a row. */
static bool take_word(const char **text, CellWord *word)
{
    *text += strspn(*text, " ");
    const int length = **text == ':' ? 0 : (int)strcspn(*text, " \n");
    snprintf(word->text, sizeof word->text, "%.*s", length, *text);
    *text += length;
    return length > 0;
}

/* Given the board that was `found`, reads the right side and fills in what that leaves open. */
static Board read_side(const Elements *elements, const char *text, const Board *found)
{
    Board board = {0};
    while (*text) {
        const char *end = strchrnul(text, '\n');
        const char *colon = memmem(text, (size_t)(end - text), " :", 2);
        text = found && colon ? colon + 2 : text;
        uint8_t col = 0;
        for (CellWord word; take_word(&text, &word); col++) {
            const Spot spot = spot_at(board.rows, col);
            const bool is_any = found && word.text[0] == '?';
            Cell cell = is_any ? board_get(found, spot) : read_word(elements, word.text);
            if (found && word.text[0] == '.')
                cell.hue = board_hue_at(found, spot);
            if (found)
                cell.source = board_source_at(found, spot);
            board_set(&board, spot, cell);
        }
        if (board.rows++ && col != board.cols)
            fail_msg("row %d of the sketch has %d cells, not %d", board.rows, col, board.cols);
        board.cols = col;
        text = end + (*end == '\n');
    }
    return board;
}

Board sketch_board(const char *sketch)
{
    return sketch_board_with(NULL, sketch);
}

Board sketch_board_with(const Elements *elements, const char *sketch)
{
    return read_side(elements, sketch, NULL);
}

Level sketch_level(ModeId mode, const char *sketch)
{
    Level level = mode_default_level(mode);
    level.pattern = sketch_board(sketch);
    return level;
}

Game sketch_start(Level *level, uint64_t seed)
{
    Errors errors = {0};
    if (!level_prepare(level, &errors))
        fail_msg("the level is refused: %s", errors.items[0]);
    Game game;
    game_start(&game, level, seed, level->boosters);
    return game;
}

bool sketch_take_move(const Game *game, const char **moves, Move *move)
{
    MoveText word;
    int length = 0;
    if (sscanf(*moves, "%31s%n", word.text, &length) != 1)
        return false;
    *moves += length;
    const char *refusal = game_read_move(game, word.text, move);
    if (refusal)
        fail_msg("%s is refused: %s", word.text, refusal);
    return true;
}

void sketch_play(Game *game, const char *moves, Trace *trace)
{
    for (Move move; sketch_take_move(game, &moves, &move);)
        game_play(game, move, trace);
}

static CellWord word_at(const Elements *elements, const Board *board, Spot spot)
{
    return cell_word(elements, board_get(board, spot));
}

static int widest_word(const Elements *elements, const Board *board)
{
    size_t width = 1;
    FOR_EACH_SPOT (spot, board->open)
        width = MAX(width, strlen(word_at(elements, board, spot).text));
    return (int)width;
}

static void print_row(const Elements *elements, const Board *board, int row)
{
    const int width = widest_word(elements, board);
    for (int col = 0; col < board->cols; col++)
        print_error(" %-*s", width, word_at(elements, board, spot_at(row, col)).text);
}

void sketch_print(const Elements *elements, const Board *board)
{
    for (int row = 0; row < board->rows; row++) {
        print_row(elements, board, row);
        print_error("\n");
    }
}

void sketch_print_difference(const Elements *elements, const Board *expected, const Board *found)
{
    print_error("expected %dx%d : found %dx%d\n", expected->rows, expected->cols, found->rows,
                found->cols);
    for (int row = 0; row < MAX(expected->rows, found->rows); row++) {
        print_error("%2d ", row + 1);
        print_row(elements, expected, row);
        print_error("  : ");
        print_row(elements, found, row);
        print_error("\n");
    }
    FOR_EACH_SPOT (spot, expected->open | found->open)
        if (!cell_equal(board_get(expected, spot), board_get(found, spot)))
            print_error("%s: expected %s, found %s\n", spot_name(spot).text,
                        word_at(elements, expected, spot).text,
                        word_at(elements, found, spot).text);
}

bool sketch_matches(const Elements *elements, const Board *board, const char *sketch)
{
    const Board expected = read_side(elements, sketch, board);
    bool matches = expected.rows == board->rows && expected.cols == board->cols;
    FOR_EACH_SPOT (spot, expected.open | board->open)
        matches &= cell_equal(board_get(&expected, spot), board_get(board, spot));
    if (!matches)
        sketch_print_difference(elements, &expected, board);
    return matches;
}

Cells sketch_cells(const char *names)
{
    Cells cells = CELLS_NONE;
    for (CellWord word; take_word(&names, &word);) {
        Spot spot = 0;
        assert_non_null(spot_parse(word.text, &spot));
        cells |= cells_of(spot);
    }
    return cells;
}

bool sketch_names_cells(Cells cells, const char *names)
{
    if (!cells_any(cells ^ sketch_cells(names)))
        return true;
    print_error("expected cells %s, found", names);
    FOR_EACH_SPOT (spot, cells)
        print_error(" %s", spot_name(spot).text);
    print_error("\n");
    return false;
}
