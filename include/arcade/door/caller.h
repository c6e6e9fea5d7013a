/* What sshd says of whoever has connected. */
#pragma once

#include <stdbool.h>

/* "TYPE BASE64" of the key that they came with, for the caller to free; or NULL. */
char *caller_key(void);

/* The same, from the text of the file in which sshd says how they were let in. */
char *caller_key_in(const char *methods);

/* As limits and bans count it: an IPv4 address, or the first half of an IPv6 one, which is what one
 * household gets. */
typedef struct {
    char text[64];
} Address;

/* False also for a range of addresses that is not just one such. */
bool address_read(const char *text, Address *address);

/* Empty for someone who is on this machine, and did not come through sshd. */
Address caller_address(void);

/* The command that brings someone else here: "ssh -t play@games.example.org". */
typedef struct {
    char text[320];
} SshLine;

/* `host` is NAME or NAME:PORT. With NULL it is the address that the caller reached. False if it is
 * no host's name. */
bool caller_ssh_line(const char *host, SshLine *line);
