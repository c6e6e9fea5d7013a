#include "view/mode_view.h"

const ModeView *mode_view_get(ModeId id)
{
#define VIEW(ID, name) name##_view,
    static const ModeView *(*const views[])(void) = {EACH_MODE(VIEW)};
    return views[id]();
}
