/* What specials and pairs hit. */
#include "support/model/parts.h"

enum { NONE = -1 };

/* What a fish may land on, the best last. */
typedef enum { CATCH_NOTHING, CATCH_SOMETHING, CATCH_GOAL } Catch;

static bool stops_beams(const Model *model, int spot)
{
    const Element *cover = element_at(model, spot, SLOT_COVER);
    const Element *piece = element_at(model, spot, SLOT_PIECE);
    return (cover && cover->stops_blast) || (piece && piece->stops_blast);
}

static void hit_beam(const Model *model, Wave *wave, int from, int down, int right)
{
    for (int spot = from; spot != NOWHERE; spot = grid_step(spot, down, right)) {
        wave->blasted[spot] |= model->cell[spot].piece != PIECE_HOLE;
        if (stops_beams(model, spot)) {
            sight(model, "stopsBlast");
            return;
        }
    }
}

/* Sends beams along the rows and the columns within reach of `centre`; NONE reaches nothing. */
static void hit_bands(const Model *model, Wave *wave, int centre, int row_reach, int col_reach)
{
    for (int way = -1; way <= 1; way += 2) {
        for (int down = -row_reach; down <= row_reach; down++)
            hit_beam(model, wave, grid_step(centre, down, 0), 0, way);
        for (int right = -col_reach; right <= col_reach; right++)
            hit_beam(model, wave, grid_step(centre, 0, right), way, 0);
    }
}

static void hit_square(const Model *model, Wave *wave, int centre, bool is_wide)
{
    const int radius = model->level->blast_radius + is_wide;
    for (int down = -radius; down <= radius; down++)
        for (int right = -radius; right <= radius; right++) {
            const int spot = grid_step(centre, down, right);
            if (grid_cell(model, spot).piece != PIECE_HOLE)
                wave->blasted[spot] = true;
        }
}

static void hit_hue(const Model *model, Wave *wave, Hue hue)
{
    for (int spot = 0; spot < model->end; spot++)
        wave->blasted[spot] |= model->cell[spot].hue == hue;
}

static Hue commonest_hue(const Model *model)
{
    int counts[HUE_COUNT] = {0};
    for (int spot = 0; spot < model->end; spot++)
        counts[model->cell[spot].hue]++;
    Hue commonest = HUE_RED;
    for (Hue hue = HUE_GREEN; hue <= HUE_WHITE; hue++)
        if (counts[hue] > counts[commonest])
            commonest = hue;
    return commonest;
}

static Catch catch_at(const Model *model, int spot)
{
    if (tally_is_served_by(model, spot))
        return CATCH_GOAL;
    return tally_is_breakable(model, spot) ? CATCH_SOMETHING : CATCH_NOTHING;
}

/* Whether a rope ties this cell to one that is hit, and a goal wants it cut. */
static bool cuts_wanted_rope(const Model *model, const Wave *wave, int spot)
{
    for (Direction direction = 0; direction < (Direction)DIRECTION_COUNT; direction++) {
        const int next = grid_beside(spot, direction);
        if (next != NOWHERE && wave_hits(model, wave, next) && grid_is_roped(model, spot, next))
            return tally_needed(model, "rope");
    }
    return false;
}

/* Hits, and returns, the cell where the engine's next fish from `from` landed. */
static int fly_fish(const Model *model, Wave *wave, int from)
{
    int to_skip = wave->fish_flown[from]++;
    for (size_t i = 0; i < wave->blast_count; i++) {
        const Beat *beat = &wave->blasts[i];
        if (beat->kind != BEAT_FIRE || beat->blast != BLAST_FISH || beat->from != from || to_skip--)
            continue;
        require(model, beat->to != from && model->cell[beat->to].piece != PIECE_HOLE,
                "a fish lands on %s", spot_name(beat->to).text);
        wave->has_fish[beat->to] = true;
        wave->blasted[beat->to] = true;
        return beat->to;
    }
    require(model, false, "no fish flies from %s", spot_name((Spot)from).text);
    return from;
}

/* In whatever order the fish chose, a cell that is still not hit was there for each to choose. */
static void check_fish(const Model *model, const Wave *wave, int landing)
{
    const Catch caught =
        cuts_wanted_rope(model, wave, landing) ? CATCH_GOAL : catch_at(model, landing);
    for (int spot = 0; spot < model->end; spot++)
        if (!wave_hits(model, wave, spot) && catch_at(model, spot) > caught)
            require(model, false, "a fish passes over %s for %s", spot_name((Spot)spot).text,
                    spot_name((Spot)landing).text);
}

static void fire_special(const Model *model, Wave *wave, Special special, int spot)
{
    if (special == SPECIAL_ROW)
        hit_bands(model, wave, spot, 0, NONE);
    if (special == SPECIAL_COLUMN)
        hit_bands(model, wave, spot, NONE, 0);
    if (special == SPECIAL_FISH)
        fly_fish(model, wave, spot);
    if (special == SPECIAL_WRAPPED) {
        hit_square(model, wave, spot, false);
        wave->leaves_ember[spot] = true;
    }
}

static bool goes_off(const Model *model, const Wave *wave, int spot)
{
    const Cell cell = model->cell[spot];
    if (wave->spent[spot] || is_covered(cell))
        return false;
    return cell.piece == PIECE_EMBER ||
           (wave_hits(model, wave, spot) && (is_special(cell) || cell.piece == PIECE_DYNAMITE));
}

static void fire(const Model *model, Wave *wave, int spot)
{
    const Cell cell = model->cell[spot];
    wave->spent[spot] = true;
    sight(model, cell.special ? special_names[cell.special] : piece_names[cell.piece]);
    if (cell.special)
        fire_special(model, wave, cell.special, spot);
    else if (cell.piece == PIECE_RAINBOW)
        hit_hue(model, wave, commonest_hue(model));
    else
        hit_square(model, wave, spot, model->memory[spot].is_wide);
}

void model_fire_all(Model *model, Wave *wave)
{
    for (bool fired = true; fired;) {
        fired = false;
        for (int spot = 0; spot < model->end; spot++)
            if (goes_off(model, wave, spot)) {
                fire(model, wave, spot);
                fired = true;
            }
    }
    for (int spot = 0; spot < model->end; spot++)
        if (wave->has_fish[spot])
            check_fish(model, wave, spot);
}

static void convert_hue(Model *model, Hue hue, Special special)
{
    int converted = 0;
    for (int spot = 0; spot < model->end; spot++) {
        Cell *cell = &model->cell[spot];
        const Special stripe = converted % 2 ? SPECIAL_COLUMN : SPECIAL_ROW;
        if (cell->hue == hue && is_plain(*cell)) {
            cell->special = is_striped(special) ? stripe : special;
            converted++;
        }
    }
}

static void pair_rainbow(Model *model, Wave *wave, Cell other)
{
    static const char *const names[SPECIAL_COUNT] = {"rainbow + candy", "rainbow + striped",
                                                     "rainbow + striped", "rainbow + wrapped",
                                                     "rainbow + fish"};
    if (other.piece == PIECE_RAINBOW) {
        sight(model, "rainbow + rainbow");
        for (int spot = 0; spot < model->end; spot++)
            wave->blasted[spot] = model->cell[spot].piece != PIECE_HOLE;
        return;
    }
    sight(model, names[other.special]);
    convert_hue(model, other.hue, other.special);
    hit_hue(model, wave, other.hue);
}

static void pair_fish(const Model *model, Wave *wave, Special other)
{
    const int landing = fly_fish(model, wave, wave->to);
    if (other == SPECIAL_FISH) {
        sight(model, "fish + fish");
        fly_fish(model, wave, wave->to);
        fly_fish(model, wave, wave->to);
        return;
    }
    sight(model, is_striped(other) ? "fish + striped" : "fish + wrapped");
    fire_special(model, wave, other, landing);
}

void model_fire_pair(Model *model, Wave *wave)
{
    const Cell a = model->cell[wave->from], b = model->cell[wave->to];
    wave->spent[wave->from] = wave->spent[wave->to] = true;
    wave->blasted[wave->from] = wave->blasted[wave->to] = true;
    if (a.piece == PIECE_RAINBOW || b.piece == PIECE_RAINBOW) {
        pair_rainbow(model, wave, a.piece == PIECE_RAINBOW ? b : a);
    } else if (a.special == SPECIAL_FISH || b.special == SPECIAL_FISH) {
        pair_fish(model, wave, a.special == SPECIAL_FISH ? b.special : a.special);
    } else if (is_striped(a.special) && is_striped(b.special)) {
        sight(model, "striped + striped");
        hit_bands(model, wave, wave->to, 0, 0);
    } else if (is_striped(a.special) || is_striped(b.special)) {
        sight(model, "striped + wrapped");
        hit_bands(model, wave, wave->to, 1, 1);
    } else {
        sight(model, "wrapped + wrapped");
        hit_square(model, wave, wave->to, true);
        wave->leaves_ember[wave->to] = wave->ember_is_wide[wave->to] = true;
    }
}
