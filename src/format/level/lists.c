#include "format/level/lists.h"

#include <inttypes.h>

#include "format/level/definitions.h"
#include "json/schema.h"

enum { USUAL_FUSE = 10, NOT_GIVEN = -1 };
enum { NAME_LIST_MAX = GOAL_NAME_MAX + 2 * VOCABULARY_MAX };

static bool read_name(const JsonAt *at, const char *const names[], size_t count,
                      char name[static NAME_SIZE])
{
    int index;
    if (!json_read_word(at, names, count, &index))
        return false;
    memset(name, 0, NAME_SIZE);
    snprintf(name, NAME_SIZE, "%s", names[index]);
    return true;
}

static cJSON *write_name(const JsonField *field, const void *object)
{
    return cJSON_CreateString(json_field_of(field, object));
}

/* The names that need no definition, for a text editor to offer, or else any name. */
static cJSON *names_schema(size_t (*list)(const Vocabulary *, const char * [static NAME_LIST_MAX]))
{
    Vocabulary vocabulary;
    vocabulary_of_level(&vocabulary, NULL);
    definitions_add_names(&(const Definitions){.count = 0}, &vocabulary);
    const char *names[NAME_LIST_MAX];
    return json_either_schema(json_words_schema(names, list(&vocabulary, names)), name_schema());
}

/* Goals */

/* Those that are always there, then the vocabulary's, and the goals that those count for. */
static size_t list_goals(const Vocabulary *vocabulary, const char *names[static NAME_LIST_MAX])
{
    size_t count = goal_type_names(NULL, names);
    for (size_t i = built_in_element_count; i < vocabulary->count; i++) {
        const Element *row = vocabulary->rows[i];
        names[count++] = vocabulary->names[i];
        if (row && *row->counts_as && json_find_word(row->counts_as, names, count) < 0)
            names[count++] = row->counts_as;
    }
    return count;
}

static bool read_goal_name(const JsonAt *at, const JsonField *field, void *object)
{
    static const char *const scores[] = {"score", "points", "targetScore"};
    const char *names[NAME_LIST_MAX], *text = cJSON_GetStringValue(at->json);
    const size_t count = list_goals(at->context, names);
    if (text && json_find_word(text, scores, COUNT_OF(scores)) >= 0 &&
        json_find_word(text, names, count) < 0)
        return json_fault(at, "cannot be %s; give the level a \"targetScore\"",
                          json_quote(text).text);
    return read_name(at, names, count, json_field_in(field, object));
}

static cJSON *goal_name_schema(const JsonField *field)
{
    (void)field;
    return names_schema(list_goals);
}

static const JsonType goal_name_type = {read_goal_name, write_name, goal_name_schema};

static const JsonField goal_fields[] = {
    {.name = "type",
     JSON_MEMBER(Goal, name, goal_name_type),
     .required = true,
     .help = "What to clear, fire, deliver or remove"},
    {.name = "count",
     JSON_WHOLE(Goal, count, 1, GOAL_COUNT_MAX),
     .help = "How many; for an obstacle, all there is if absent"},
};
const JsonTable goal_table = JSON_TABLE(goal_fields);

static bool read_goal(const JsonAt *at, Goal *goal)
{
    if (!json_table_read(at, &goal_table, goal))
        return false;
    const GoalType type = goal_type_named(NULL, goal->name);
    if (type.needs_count && !goal->count)
        return json_fault_in(at, "the goal \"%s\" needs a count", goal->name);
    if (type.kind == GOAL_EMPTY && goal->count)
        return json_fault_in(at, "the goal \"empty\" takes no count");
    return true;
}

static bool read_goals(const JsonAt *at, const JsonField *field, void *object)
{
    if (!json_expect_array(at, 0, GOAL_MAX, "goals"))
        return false;
    Goals goals = {0};
    bool ok = true;
    FOR_EACH_JSON (item, at)
        ok &= read_goal(&item, &goals.items[goals.count++]);
    if (ok)
        *(Goals *)json_field_in(field, object) = goals;
    return ok;
}

static cJSON *write_goals(const JsonField *field, const void *object)
{
    const Goals *goals = json_field_of(field, object);
    return json_table_write_list(&goal_table, goals->items, sizeof(Goal), goals->count, NULL);
}

static cJSON *goals_schema(const JsonField *field)
{
    (void)field;
    return json_array_schema(json_table_schema(&goal_table), 0, GOAL_MAX);
}

const JsonType goals_type = {read_goals, write_goals, goals_schema};

/* Obstacles */

static size_t list_obstacles(const Vocabulary *vocabulary, const char *names[static NAME_LIST_MAX])
{
    size_t count = obstacle_names(NULL, names);
    for (size_t i = built_in_element_count; i < vocabulary->count; i++)
        names[count++] = vocabulary->names[i];
    return count;
}

static bool read_obstacle_name(const JsonAt *at, const JsonField *field, void *object)
{
    const char *names[NAME_LIST_MAX];
    return read_name(at, names, list_obstacles(at->context, names), json_field_in(field, object));
}

static cJSON *obstacle_name_schema(const JsonField *field)
{
    (void)field;
    return names_schema(list_obstacles);
}

static const JsonType obstacle_name_type = {read_obstacle_name, write_name, obstacle_name_schema};

static const JsonField obstacle_fields[] = {
    {.name = "type",
     JSON_MEMBER(Obstacle, name, obstacle_name_type),
     .required = true,
     .help = "What to scatter or drop"},
    {.name = "count",
     JSON_WHOLE(Obstacle, count, 0, SPOT_COUNT),
     .help = "How many of the random cells get it at the start"},
    {.name = "layers",
     JSON_WHOLE(Obstacle, layers, 1, FUSE_MAX),
     .help = "Layers in each cell (1), or a fuse's length (10)"},
    {.name = "dropWeight",
     JSON_MILLIONTHS(Obstacle, drop_weight, 0, 1),
     .help = "The chance that a new candy brings it along"},
};
const JsonTable obstacle_table = JSON_TABLE(obstacle_fields);

static int most_layers_of(const char *name, const Vocabulary *vocabulary)
{
    const int place = vocabulary_find(vocabulary, name);
    if (place < 0)
        return strcmp(name, OBSTACLE_FUSE) == 0 ? FUSE_MAX : 1;
    return vocabulary->rows[place] ? vocabulary->rows[place]->layers : LAYER_MAX;
}

static bool read_obstacle(const JsonAt *at, Obstacle *obstacle)
{
    *obstacle = (Obstacle){.count = NOT_GIVEN};
    if (!json_table_read(at, &obstacle_table, obstacle))
        return false;
    const char *name = obstacle->name;
    const int most_layers = most_layers_of(name, at->context);
    bool ok = true;
    if (obstacle->count == NOT_GIVEN && !obstacle->drop_weight)
        ok = json_fault_in(at, "%s needs a count or a dropWeight", name);
    if (obstacle->layers > most_layers)
        ok = json_fault_in(at, "layers must be at most %d for %s, not %d", most_layers, name,
                           obstacle->layers);
    obstacle->count = MAX(obstacle->count, 0);
    if (!obstacle->layers)
        obstacle->layers = strcmp(name, OBSTACLE_FUSE) == 0 ? USUAL_FUSE : 1;
    return ok;
}

static bool read_obstacles(const JsonAt *at, const JsonField *field, void *object)
{
    if (!json_expect_array(at, 0, OBSTACLE_MAX, "obstacles"))
        return false;
    Obstacles obstacles = {0};
    bool ok = true;
    FOR_EACH_JSON (item, at)
        ok &= read_obstacle(&item, &obstacles.items[obstacles.count++]);
    if (ok)
        *(Obstacles *)json_field_in(field, object) = obstacles;
    return ok;
}

static cJSON *write_obstacles(const JsonField *field, const void *object)
{
    static const Obstacle usual = {.count = NOT_GIVEN};
    const Obstacles *obstacles = json_field_of(field, object);
    return json_table_write_list(&obstacle_table, obstacles->items, sizeof(Obstacle),
                                 obstacles->count, &usual);
}

static cJSON *obstacles_schema(const JsonField *field)
{
    (void)field;
    return json_array_schema(json_table_schema(&obstacle_table), 0, OBSTACLE_MAX);
}

const JsonType obstacles_type = {read_obstacles, write_obstacles, obstacles_schema};

/* What earns two stars, and three */

static bool read_star_marks(const JsonAt *at, const JsonField *field, void *object)
{
    int64_t *marks = json_field_in(field, object);
    if (!json_expect_array(at, 2, 2, field->max == SCORE_MAX ? "scores" : "numbers"))
        return false;
    bool ok = true;
    FOR_EACH_JSON (mark, at)
        ok &= json_read_whole(&mark, mark.index ? 1 : field->min, field->max, &marks[mark.index]);
    if (ok && marks[0] > marks[1])
        return json_fault_in(at,
                             "three stars (%" PRId64 ") cannot need less than two (%" PRId64 ")",
                             marks[1], marks[0]);
    return ok;
}

static cJSON *write_star_marks(const JsonField *field, const void *object)
{
    const int64_t *marks = json_field_of(field, object);
    return marks[1] ? json_literal("[%" PRId64 ", %" PRId64 "]", marks[0], marks[1]) : NULL;
}

static cJSON *star_marks_schema(const JsonField *field)
{
    return json_array_schema(json_whole_type.schema(field), 2, 2);
}

const JsonType star_marks_type = {read_star_marks, write_star_marks, star_marks_schema};
