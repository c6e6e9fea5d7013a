/* One direction of a network link: bytes come out in order, late and at a limited rate. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    int64_t due; /* microseconds */
    size_t size;
    char bytes[256];
} Packet;

/* With only zeros it is instant. */
typedef struct {
    int bytes_per_second;
    int64_t delay; /* microseconds */

    Packet *items;
    size_t count, capacity, delivered;
    int64_t busy_until;
} Link;

void link_send(Link *link, const char *bytes, size_t size);

/* When the next packet arrives, or INT64_MAX if none is on its way. */
int64_t link_next_arrival(const Link *link);

/* Takes the next packet, if it has arrived. */
bool link_receive(Link *link, Packet *packet);

void link_free(Link *link);
