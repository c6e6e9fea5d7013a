#include "format/level/pattern.h"

#include "json/schema.h"

static const char all_random[] = "normal";

/* As JSON */

static bool read_floor(const JsonAt *at, const JsonField *field, void *object)
{
    return grid_from_json(at, SIDE_MIN, json_field_in(field, object));
}

static cJSON *write_floor(const JsonField *field, const void *object)
{
    const TextGrid *grid = json_field_of(field, object);
    return grid->rows ? grid_to_json(grid) : NULL;
}

static cJSON *floor_schema(const JsonField *field)
{
    (void)field;
    return grid_schema(SIDE_MIN);
}

const JsonType floor_pattern_type = {read_floor, write_floor, floor_schema};

static bool read_start(const JsonAt *at, const JsonField *field, void *object)
{
    if (cJSON_IsArray(at->json))
        return read_floor(at, field, object);
    *(TextGrid *)json_field_in(field, object) = (TextGrid){0};
    return (cJSON_IsString(at->json) && json_is_word(at->json->valuestring, all_random)) ||
           json_must_be(at, "\"%s\" or an array of rows", all_random);
}

static cJSON *write_start(const JsonField *field, const void *object)
{
    cJSON *rows = write_floor(field, object);
    return rows ? rows : cJSON_CreateString(all_random);
}

static cJSON *start_schema(const JsonField *field)
{
    return json_either_schema(json_literal("{\"const\": \"%s\"}", all_random), floor_schema(field));
}

const JsonType starting_pattern_type = {read_start, write_start, start_schema};

/* From keys to a board */

static Cell without_floor(Cell cell)
{
    return (Cell){
        .piece = cell.piece,
        .hue = cell.hue,
        .special = cell.special,
        .fuse = cell.fuse,
        .is_wall = cell.is_wall,
        .stacks = {[SLOT_COVER] = cell.stacks[SLOT_COVER], [SLOT_PIECE] = cell.stacks[SLOT_PIECE]}};
}

static bool lay_stack(Stack *stack, Stack other)
{
    const bool clashes =
        stack->layers && other.layers && (stack->id != other.id || stack->layers != other.layers);
    *stack = stack->layers ? *stack : other;
    return !clashes;
}

/* Adds the floor of `under` to `cell`. Returns the key on which the two disagree, or NULL. */
static const char *lay_floor(Cell *cell, Cell under, const Vocabulary *vocabulary)
{
    if (cell->piece == PIECE_HOLE)
        return NULL;
    for (Slot slot = SLOT_FLOOR; slot <= SLOT_BURIED; slot++)
        if (!lay_stack(&cell->stacks[slot], under.stacks[slot]))
            return vocabulary->names[cell->stacks[slot].id];
    if (cell->source && under.source && cell->source != under.source)
        return "source";
    if (cell->has_portal && under.has_portal && cell->portal != under.portal)
        return "portal";
    if (cell->has_belt && under.has_belt && cell->belt != under.belt)
        return "belt";
    cell->source = MAX(cell->source, under.source);
    cell->exit |= under.exit;
    cell->rope_right |= under.rope_right;
    cell->rope_down |= under.rope_down;
    cell->portal = under.has_portal ? under.portal : cell->portal;
    cell->has_portal |= under.has_portal;
    cell->belt = under.has_belt ? under.belt : cell->belt;
    cell->has_belt |= under.has_belt;
    return NULL;
}

static Cell only_floor(Cell cell, const Vocabulary *vocabulary)
{
    Cell floor = CELL_CANDY;
    lay_floor(&floor, cell, vocabulary);
    return floor;
}

static bool is_first_of_its_symbol(const TextGrid *grid, int row, int col)
{
    for (int earlier = 0; earlier < row * grid->cols + col; earlier++)
        if (grid->at[earlier / grid->cols][earlier % grid->cols] == grid->at[row][col])
            return false;
    return true;
}

/* Says why an entry of the legend, sound as it was written, does not suit this level. */
static void explain_entry(const WrittenCell *entry, wchar_t symbol, const JsonAt *level)
{
    SymbolText key = symbol_text(symbol);
    const cJSON legend = {.string = "legend"}, member = {.string = key.text};
    const JsonAt in_level = json_child(level, &legend), at = json_child(&in_level, &member);
    cell_resolve(entry, level->context, &at, &(Cell){0});
}

/* What a grid has at a spot. A symbol with no meaning is reported where it first stands. */
static bool look_up(const PatternKeys *keys, const TextGrid *grid, Spot spot, const JsonAt *level,
                    Cell *cell)
{
    const int row = spot_row(spot), col = spot_col(spot);
    *cell = CELL_CANDY;
    if (!grid->rows || legend_look_up(&keys->legend, level->context, grid->at[row][col], cell))
        return true;
    if (!is_first_of_its_symbol(grid, row, col))
        return false;
    const WrittenCell *entry = legend_entry(&keys->legend, grid->at[row][col]);
    if (entry)
        explain_entry(entry, grid->at[row][col], level);
    else
        json_fault_in(level,
                      "%s row %d has \"%s\" at %s, which is neither built in nor in the legend",
                      grid == &keys->start ? "startingPattern" : "floorPattern", row + 1,
                      symbol_text(grid->at[row][col]).text, spot_name(spot).text);
    return false;
}

/* The cells that have the same symbols in both grids. A board has few such, and each is looked up
 * and laid only once. */
typedef struct {
    wchar_t start, floor;
    Spot first;
    Cells cells;
} Alike;

/* Returns how many there are. */
static int sort_cells(const PatternKeys *keys, const TextGrid *drawn, Alike all[static SPOT_COUNT])
{
    int count = 0;
    for (int row = 0; row < drawn->rows; row++)
        for (int col = 0; col < drawn->cols; col++) {
            const wchar_t start = keys->start.at[row][col], floor = keys->floor.at[row][col];
            int i = 0;
            while (i < count && (all[i].start != start || all[i].floor != floor))
                i++;
            if (i == count)
                all[count++] = (Alike){start, floor, spot_at(row, col), CELLS_NONE};
            all[i].cells |= cells_of(spot_at(row, col));
        }
    return count;
}

static bool build_cells(const PatternKeys *keys, const Alike *alike, const JsonAt *level,
                        Board *board)
{
    const Spot spot = alike->first;
    Cell cell, under;
    bool ok = look_up(keys, &keys->start, spot, level, &cell);
    if (keys->floor.rows) {
        ok &= look_up(keys, &keys->floor, spot, level, &under);
        const char *clash = lay_floor(&cell, under, level->context);
        if (clash)
            return json_fault_in(level, "startingPattern and floorPattern disagree on the %s at %s",
                                 clash, spot_name(spot).text);
    }
    board_fill(board, alike->cells, cell);
    return ok;
}

static bool sizes_agree(const PatternKeys *keys, const TextGrid *drawn, const JsonAt *level)
{
    const char *name = drawn == &keys->start ? "startingPattern" : "floorPattern";
    const TextGrid *floor = &keys->floor;
    bool ok = true;
    if (keys->rows && keys->rows != drawn->rows)
        ok = json_fault_in(level, "boardRows is %d, but %s has %d rows", keys->rows, name,
                           drawn->rows);
    if (keys->cols && keys->cols != drawn->cols)
        ok = json_fault_in(level, "boardCols is %d, but %s has %d cells in a row", keys->cols, name,
                           drawn->cols);
    if (floor->rows && (floor->rows != drawn->rows || floor->cols != drawn->cols))
        ok = json_fault_in(level, "floorPattern has %d rows of %d, but %s has %d rows of %d",
                           floor->rows, floor->cols, name, drawn->rows, drawn->cols);
    return ok;
}

bool pattern_build(const PatternKeys *keys, const JsonAt *level, Board *board)
{
    const TextGrid *drawn = keys->start.rows ? &keys->start : &keys->floor;
    if (!drawn->rows) {
        *board = board_undealt(keys->rows ? keys->rows : board->rows,
                               keys->cols ? keys->cols : board->cols);
        return true;
    }
    if (!sizes_agree(keys, drawn, level))
        return false;
    *board = board_undealt(drawn->rows, drawn->cols);
    Alike all[SPOT_COUNT];
    bool ok = true;
    for (int i = 0, count = sort_cells(keys, drawn, all); i < count; i++)
        ok &= build_cells(keys, &all[i], level, board);
    return ok;
}

/* From a board to keys */

static wchar_t symbol_at(const TextGrid *grid, int row, int col)
{
    return row < grid->rows && col < grid->cols ? grid->at[row][col] : SYMBOL_RANDOM;
}

static bool symbols_give(const PatternLegend *legend, const Vocabulary *vocabulary, wchar_t start,
                         wchar_t floor, Cell wanted)
{
    Cell cell, under = CELL_CANDY;
    return legend_look_up(legend, vocabulary, start, &cell) &&
           (!floor || legend_look_up(legend, vocabulary, floor, &under)) &&
           !lay_floor(&cell, under, vocabulary) && cell_equal(cell, wanted);
}

/* Keeps whichever of the written symbols still serve. */
static void describe_cell(PatternKeys *keys, const PatternKeys *written,
                          const Vocabulary *vocabulary, int row, int col, Cell cell)
{
    PatternLegend *legend = &keys->legend;
    wchar_t start = symbol_at(&written->start, row, col);
    wchar_t floor = written->floor.rows ? symbol_at(&written->floor, row, col) : 0;
    if (!symbols_give(legend, vocabulary, start, floor, cell))
        start = legend_symbol_for(legend, vocabulary, floor ? without_floor(cell) : cell);
    if (!symbols_give(legend, vocabulary, start, floor, cell))
        floor = legend_symbol_for(legend, vocabulary, only_floor(cell, vocabulary));
    keys->start.at[row][col] = start;
    keys->floor.at[row][col] = floor;
}

static bool is_all_random(const PatternKeys *keys, const Vocabulary *vocabulary)
{
    for (int row = 0; row < keys->start.rows; row++)
        for (int col = 0; col < keys->start.cols; col++)
            if (!symbols_give(&keys->legend, vocabulary, keys->start.at[row][col], 0, CELL_CANDY))
                return false;
    return true;
}

PatternKeys pattern_describe(const Level *level, const PatternKeys *written, const Board *usual)
{
    const Board *board = &level->pattern;
    Vocabulary vocabulary;
    vocabulary_of_level(&vocabulary, level);
    const TextGrid blank = {.rows = board->rows, .cols = board->cols};
    PatternKeys keys = {.start = blank, .floor = blank, .legend = legend_copy(&written->legend)};
    for (int row = 0; row < board->rows; row++)
        for (int col = 0; col < board->cols; col++)
            describe_cell(&keys, written, &vocabulary, row, col,
                          board_get(board, spot_at(row, col)));

    if (!written->floor.rows)
        keys.floor = (TextGrid){0};
    if (!written->start.rows && is_all_random(&keys, &vocabulary))
        keys.start = (TextGrid){0};
    const bool is_drawn = keys.start.rows || keys.floor.rows;
    if (written->rows || (!is_drawn && board->rows != usual->rows))
        keys.rows = board->rows;
    if (written->cols || (!is_drawn && board->cols != usual->cols))
        keys.cols = board->cols;
    return keys;
}
