/* Between a LevelForm and its Level. */
#include "format/level/form.h"

#include <string.h>

#include "modes/modes.h"

enum { TRAY_WITHOUT_POTS = 7, MILLIONTHS_IN_A_MILLISECOND = 1000 };

static int milliseconds_of(Millionths seconds)
{
    return (int)(seconds / MILLIONTHS_IN_A_MILLISECOND);
}

static int usual_tray_size(int pots)
{
    return pots ? mode_default_level(MODE_BLOOM).pile.tray_size : TRAY_WITHOUT_POTS;
}

/* Fills in the members that hold the values of the form's Level in another shape, but for its
 * board, elements and pile. A form is large, so this is done in place. */
static void spell_out(LevelForm *form)
{
    const Level *level = &form->level;
    memset((char *)form + sizeof *level, 0, sizeof *form - sizeof *level);
    form->mode = level->mode->id;
    form->goals.count = level->goal_count;
    form->obstacles.count = level->obstacle_count;
    form->seed = (FormSeed){level->has_seed, level->seed};
    form->win_rate = level->win_rate_is == WIN_RATE_SET      ? (int64_t)level->win_rate
                     : level->win_rate_is == WIN_RATE_EXEMPT ? FORM_EXEMPT
                                                             : FORM_UNSET;
    form->combo_step = level->has_combo_step ? level->combo_step : FORM_UNSET;
    form->streak_window = (Millionths)level->streak_window * MILLIONTHS_IN_A_MILLISECOND;
    memcpy(form->goals.items, level->goals, sizeof level->goals);
    memcpy(form->obstacles.items, level->obstacles, sizeof level->obstacles);
}
_Static_assert(offsetof(LevelForm, level) == 0, "spell_out clears all that follows it");

void form_blank(LevelForm *form, ModeId mode)
{
    mode_reset_level(&form->level, mode);
    spell_out(form);
}

static void describe_pile(const Pile *pile, const LevelForm *written, LevelForm *form)
{
    Flowers flowers = {.count = pile->flower_count};
    memcpy(flowers.items, pile->flowers, (size_t)flowers.count * sizeof *flowers.items);
    /* A list that layers would not have suited was no choice of its author's. */
    const bool is_listed =
        written && written->flowers.count && flowers_suit_layers(&written->flowers);
    const bool is_layered = written && written->layers.count;
    if (is_layered || (!is_listed && flowers_suit_layers(&flowers)))
        form->layers = flowers;
    else
        form->flowers = flowers;
    if (!written || written->tray_size || pile->tray_size != usual_tray_size(pile->pots))
        form->tray_size = pile->tray_size;
}

void form_of_level(const Level *level, const LevelForm *written, LevelForm *form)
{
    form->level = *level;
    spell_out(form);
    const Board usual = mode_default_level(form->mode).pattern;
    const PatternKeys sized = {.rows = level->pattern.rows, .cols = level->pattern.cols};
    form->pattern = pattern_describe(level, written ? &written->pattern : &sized, &usual);
    definitions_describe(&level->elements, written ? &written->elements : NULL, &form->elements);
    sources_describe(level, written ? &written->sources : NULL, &form->pattern.legend,
                     &form->sources);
    describe_pile(&level->pile, written, form);
    /* A file may be more exact than a level's milliseconds. */
    if (written && milliseconds_of(written->streak_window) == level->streak_window)
        form->streak_window = written->streak_window;
}

static void build_pile(const LevelForm *form, Pile *pile)
{
    const Flowers *flowers = form->layers.count ? &form->layers : &form->flowers;
    memcpy(pile->flowers, flowers->items, sizeof pile->flowers);
    pile->flower_count = flowers->count;
    pile->tray_size = form->tray_size ? form->tray_size : usual_tray_size(pile->pots);
}

/* Blitz's own checks cover what it lacks; this is the one piece that only it has. */
static bool has_no_stray_bomb(const LevelForm *form, const JsonAt *at, const Board *board)
{
    return mode_get(form->mode)->has_bombs || !board_uses(board, PLANE(PLANE_BOMB)) ||
           json_fault_in(at, "the bomb at %s belongs to blitz; swap has \"dynamite\" and \"fuse\"",
                         spot_name(cells_first(board->plane[PLANE_BOMB])).text);
}

/* A faulty size or grid would only bring more messages about itself. */
static bool build_board(const LevelForm *form, const JsonAt *at, Level *level)
{
    const FormKeys needed = FORM_KEY(KEY_MODE) | FORM_KEYS(KEY_BOARD_ROWS, KEY_FLOOR_PATTERN);
    sources_name(&form->sources, level);
    const bool has_elements = form_names_gather(form, at, level);
    const bool has_sources = sources_fill(&form->sources, &form->pattern.legend, at, level);
    Vocabulary vocabulary;
    vocabulary_of_level(&vocabulary, level);
    JsonAt here = *at;
    here.context = &vocabulary;
    return !(form->broken & needed) && pattern_build(&form->pattern, &here, &level->pattern) &&
           has_no_stray_bomb(form, at, &level->pattern) && has_elements && has_sources;
}

/* Weights, where there are any, take the place of the count. */
static int hue_count_of(const LevelForm *form)
{
    for (Hue hue = HUE_RED; hue <= HUE_WHITE; hue++)
        if (form->level.hue_weights[hue])
            return 0;
    return form->level.hue_count ? form->level.hue_count : mode_default_level(form->mode).hue_count;
}

bool form_to_level(const LevelForm *form, size_t position, const JsonAt *at, Level *level)
{
    if (level != &form->level)
        *level = form->level;
    if (!*level->id)
        snprintf(level->id, sizeof level->id, "%zu", position);
    level->id_is_number = form_id_is_number(level->id);
    memcpy(level->goals, form->goals.items, sizeof level->goals);
    level->goal_count = form->goals.count;
    memcpy(level->obstacles, form->obstacles.items, sizeof level->obstacles);
    level->obstacle_count = form->obstacles.count;
    level->hue_count = hue_count_of(form);
    level->has_seed = form->seed.is_given;
    level->seed = form->seed.value;
    level->win_rate_is = form->win_rate == FORM_UNSET    ? WIN_RATE_UNSET
                         : form->win_rate == FORM_EXEMPT ? WIN_RATE_EXEMPT
                                                         : WIN_RATE_SET;
    level->win_rate = (Millionths)MAX(form->win_rate, 0);
    level->has_combo_step = form->combo_step != FORM_UNSET;
    level->combo_step = MAX(form->combo_step, 0);
    level->streak_window = milliseconds_of(form->streak_window);
    if (form_key_fits(KEY_FLOWERS, form->mode))
        build_pile(form, &level->pile);
    return !form_key_fits(KEY_STARTING_PATTERN, form->mode) || build_board(form, at, level);
}

cJSON *form_to_json(const LevelForm *form)
{
    cJSON *json = json_table_write(&form_table, form, NULL);
    for (FormKey key = 0; key <= KEY_FINAL; key++)
        if (!form_key_fits(key, form->mode))
            cJSON_DeleteItemFromObjectCaseSensitive(json, form_table.fields[key].name);
    return json;
}
