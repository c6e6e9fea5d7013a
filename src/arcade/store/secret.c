#include "arcade/store/secret.h"

#include <stdlib.h>
#include <sys/random.h>
#include <unistd.h>

/* It fails only on a kernel that lacks the call. */
uint64_t secret_number(void)
{
    uint64_t number;
    if (getentropy(&number, sizeof number) != 0)
        abort();
    return number;
}
