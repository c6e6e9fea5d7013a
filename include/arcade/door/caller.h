/* What sshd says of whoever has connected. */
#pragma once

#include <stdbool.h>

/* "TYPE BASE64" of the key that they came with, for the caller to free; or NULL. */
char *caller_key(void);

/* As limits and bans count it: an IPv4 address, or the first half of an IPv6 one, which is what one
 * household gets. */
typedef struct {
    char text[64];
} Address;
bool address_read(const char *text, Address *address);

/* Empty for someone who is on this machine, and did not come through sshd. */
Address caller_address(void);

/* "ssh -t play@HOST", with the port if it is not the usual one. Only they know the host's name. */
typedef struct {
    char text[96];
} SshLine;
SshLine caller_ssh_line(void);
