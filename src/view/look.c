#include "view/look.h"

const Look *look_get(ModeId id)
{
#define LOOK(ID, name) name##_look,
    static const Look *(*const looks[])(void) = {EACH_MODE(LOOK)};
    return looks[id]();
}
