#include "ui/novelties.h"

#include <string.h>

#define PLANES_NOTABLE                                                                             \
    (PLANES_FIRING | PLANES_FUSE | PLANES_ROPE | PLANES_BELT | PLANE(PLANE_PORTAL) | PLANES_ELEMENT)

typedef struct {
    const Level *level;
    Planes planes; /* of the level's, those that have not been met */
} Search;

/* What a level lays out, drops or asks for. A thing that has several planes has them all. */
static Planes planes_in(const Level *level)
{
    static const Planes kinds[] = {PLANES_STRIPED, PLANES_FUSE, PLANES_ROPE, PLANES_BELT};
    Planes planes = level->pattern.used | level->plan.in_play | level->plan.wanted;
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        planes |= planes & kinds[i] ? kinds[i] : 0;
    return planes & PLANES_NOTABLE;
}

/* Elements have other planes in other levels, so they go by name. */
static void strike_off(Search *search, const Level *earlier)
{
    const Planes met = planes_in(earlier);
    search->planes &= ~(met & ~PLANES_ELEMENT);
    FOR_EACH_OF (plane, search->planes & PLANES_ELEMENT)
        FOR_EACH_OF (other, met & PLANES_ELEMENT)
            if (!strcmp(level_element(search->level, plane)->name,
                        level_element(earlier, other)->name))
                search->planes &= ~PLANE(plane);
}

static void strike_off_pack(Search *search, const Pack *pack, size_t count)
{
    for (size_t i = 0; i < count && search->planes; i++) {
        const Level earlier = pack_level(pack, i);
        strike_off(search, &earlier);
    }
}

static Planes planes_of(Cell cell)
{
    Board board = board_undealt(1, 1);
    board_set(&board, spot_at(0, 0), cell);
    return board.used;
}

Novelties novelties_of(const Game *game, const Skin *skin, const Pack *pack,
                       const InstalledPacks *built_in)
{
    const Level *level = game->level;
    const size_t index = pack ? pack_find(pack, level->id) : 0;
    if (!pack || index == pack->count)
        return (Novelties){0};
    Search search = {level, planes_in(level)};
    strike_off_pack(&search, pack, index);
    for (size_t i = 0;
         built_in && i < built_in->count && strcmp(built_in->items[i].id, pack->id) != 0; i++)
        strike_off_pack(&search, &built_in->items[i], built_in->items[i].count);

    const ModeView *mode_view = mode_view_get(level->mode->id);
    Novelties novelties = {0};
    Glossary glossary = {0};
    if (search.planes)
        mode_view->glossary(skin, game, &glossary);
    for (int i = 0; i < glossary.count && novelties.count < NOVELTY_MAX; i++)
        if (!glossary.entries[i].draw && planes_of(glossary.entries[i].sample) & search.planes) {
            novelties.entries[novelties.count++] = glossary.entries[i];
            search.planes &= ~(planes_of(glossary.entries[i].sample) & PLANES_ELEMENT);
        }
    return novelties;
}
