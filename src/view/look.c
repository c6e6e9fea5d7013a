#include "view/look.h"

#include "view/blitz/blitz_look.h"
#include "view/bloom/bloom_look.h"
#include "view/swap/swap_look.h"

const Look *look_get(ModeId id)
{
    static const Look *(*const looks[MODE_COUNT])(void) = {
        [MODE_SWAP] = swap_look,
        [MODE_BLITZ] = blitz_look,
        [MODE_BLOOM] = bloom_look,
    };
    return looks[id]();
}
