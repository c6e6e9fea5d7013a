/* A level as its keys stand in a file: the step between JSON and a Level, in either direction. */
#pragma once

#include "format/level/definitions.h"
#include "format/level/flowers.h"
#include "format/level/lists.h"
#include "format/level/pattern.h"
#include "format/level/sources_json.h"
#include "game/mode.h"

/* In the order in which they are written. */
typedef enum {
    KEY_LEVEL_ID,
    KEY_TITLE,
    KEY_TIP,
    KEY_MODE,
    KEY_CANDY_TYPES,
    KEY_COLORS,
    KEY_MOVE_LIMIT,
    KEY_TIME_LIMIT,
    KEY_TARGET_SCORE,
    KEY_ELEMENTS, /* before all that can name one */
    KEY_BOARD_ROWS,
    KEY_BOARD_COLS,
    KEY_STARTING_PATTERN,
    KEY_FLOOR_PATTERN,
    KEY_LEGEND,
    KEY_OBSTACLES,
    KEY_DROPS,
    KEY_SOURCES,
    KEY_TRIGGERS,
    KEY_COMBO_SCORE_BASE,
    KEY_COMBO_MULTIPLIER,
    KEY_COMBO_STEP,
    KEY_COLOR_SCORES,
    KEY_FOUR_MAKES,
    KEY_BLAST_RADIUS,
    KEY_CAKES_AT_ONCE,
    KEY_SPECIALS,
    KEY_REFILL,
    KEY_SHUFFLE,
    KEY_FISH,
    KEY_WILD_RAINBOW,
    KEY_ROUNDS,
    KEY_RIVAL,
    KEY_STREAK_WINDOW,
    KEY_POTS,
    KEY_TRAY_SIZE,
    KEY_TIGHTNESS,
    KEY_BOUQUET,
    KEY_LAYERS,
    KEY_FLOWERS,
    KEY_INTRO,
    KEY_OUTRO,
    KEY_GUIDE,
    KEY_GOALS,
    KEY_STAR_SCORES,
    KEY_STAR_MOVES,
    KEY_STAR_SECONDS,
    KEY_BOOSTERS,
    KEY_SEED,
    KEY_WIN_RATE,
    KEY_WIN_RATE_BOT,
    KEY_BOT_PACE,
    KEY_FINAL = KEY_BOT_PACE,
} FormKey;
enum { FORM_KEY_COUNT = KEY_FINAL + 1 };

typedef uint64_t FormKeys;
#define FORM_KEY(key) ((FormKeys)1 << (key))
#define FORM_KEYS(first, last) (FORM_KEY((last) + 1) - FORM_KEY(first))

typedef struct {
    bool is_given;
    uint64_t value;
} FormSeed;

enum { FORM_UNSET = -1, FORM_EXEMPT = -2 };

/* Each key has one member, which is in `level` wherever that can hold it as it is. */
typedef struct LevelForm {
    Level level;
    ModeId mode;
    Definitions elements;
    PatternKeys pattern;
    SourcesKeys sources;
    Goals goals;
    Obstacles obstacles;
    Flowers layers, flowers;
    FormSeed seed;
    int64_t win_rate;         /* Millionths, FORM_UNSET or FORM_EXEMPT */
    int combo_step;           /* or FORM_UNSET */
    Millionths streak_window; /* of a second */
    int tray_size;            /* 0 leaves it to `pots` */

    FormKeys given;  /* those that the object itself has */
    FormKeys broken; /* those with a fault, in the object or in the defaults that it takes */
} LevelForm;

/* The level keys, indexed by FormKey. A field's `only` has a bit for each ModeId that takes it. */
extern const JsonTable form_table;

/* The FormKey of that name, in any letter case, or -1. */
int form_key_named(const char *name);

static inline bool form_key_fits(FormKey key, ModeId mode)
{
    const unsigned only = form_table.fields[key].only;
    return !only || only >> mode & 1;
}

/* Reading. Each lists every fault and fills `form` with the rest; the caller frees it. */

/* Defaults may name the elements that any of the pack's `levels` defines. */
bool form_read_defaults(const JsonAt *at, const cJSON *levels, LevelForm *defaults);

/* `defaults` may be NULL, and must outlive the form. */
bool form_read(const JsonAt *at, const LevelForm *defaults, LevelForm *form);

/* Reads one key from a value that stands in no object, and which it takes over. */
bool form_read_key_alone(LevelForm *form, FormKey key, cJSON *value, Errors *errors);

/* Drops the boosters of other modes. They are a fault only if the level itself gave them, since
 * defaults serve all modes. */
bool form_keep_own_boosters(const JsonAt *at, LevelForm *form);

/* Copies the value of one key, which must not be the legend or the elements. */
void form_copy_key(LevelForm *to, const LevelForm *from, FormKey key);

void form_free(LevelForm *form);

/* Converting */

/* A level that names only its mode. */
void form_blank(LevelForm *form, ModeId mode);

/* Gives the level, yet to be prepared, at `position` in its pack (from 1). Even on a fault it has
 * every value in its range. `level` may be the form's own, if that form is not to be used again. */
bool form_to_level(const LevelForm *form, size_t position, const JsonAt *at, Level *level);

/* The keys that give `level`, as near to those `written` as can be. With NULL for `written`,
 * nothing is left to a default. The caller frees the form. */
void form_of_level(const Level *level, const LevelForm *written, LevelForm *form);

/* Every key that fits the mode and has a value. */
cJSON *form_to_json(const LevelForm *form);

/* Whether a level's id is written as a number. */
bool form_id_is_number(const char *id);

/* A level's id: a number if it is written as one, or else text. */
cJSON *level_id_to_json(const char *id);

/* Names */

/* Starts the vocabulary of a pack's defaults with the names in them that its `levels` define. */
void form_names_of_defaults(const cJSON *defaults, const cJSON *levels, Vocabulary *vocabulary);

/* Gives the level its table of elements: those that the form defines, and those of the library that
 * it names. */
bool form_names_gather(const LevelForm *form, const JsonAt *at, Level *level);
