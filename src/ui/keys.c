#include "ui/keys.h"

#include "base/util.h"

Intent keys_look_up(const Binding *table, Key key)
{
    for (const Binding *binding = table; binding->action; binding++)
        for (int i = 0; i < (int)COUNT_OF(binding->keys) && binding->keys[i]; i++)
            if (binding->keys[i] == key)
                return (Intent){binding->action, binding->span ? i % binding->span : 0};
    return (Intent){.action = ACTION_NONE};
}
