#include "support/link.h"

#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "base/memory.h"
#include "base/util.h"

void link_send(Link *link, const char *bytes, size_t size)
{
    const int64_t now = clock_microseconds();
    link->busy_until = MAX(link->busy_until, now);
    for (size_t sent = 0; sent < size;) {
        Packet *packet = LIST_APPEND(link);
        packet->size = MIN(size - sent, sizeof packet->bytes);
        memcpy(packet->bytes, bytes + sent, packet->size);
        sent += packet->size;
        if (link->bytes_per_second)
            link->busy_until += (int64_t)packet->size * 1000000 / link->bytes_per_second;
        packet->due = link->busy_until + link->delay;
    }
}

int64_t link_next_arrival(const Link *link)
{
    return link->delivered < link->count ? link->items[link->delivered].due : INT64_MAX;
}

bool link_receive(Link *link, Packet *packet)
{
    if (link_next_arrival(link) > clock_microseconds())
        return false;
    *packet = link->items[link->delivered++];
    if (link->delivered == link->count)
        link->delivered = link->count = 0;
    return true;
}

void link_free(Link *link)
{
    free(link->items);
}
