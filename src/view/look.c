#include "view/look.h"

#include "view/swap/swap_look.h"

const Look *look_get(ModeId id)
{
    static const Look *(*const looks[MODE_COUNT])(void) = {
        [MODE_SWAP] = swap_look,
    };
    return looks[id]();
}
