#include "arcade/door/caller.h"

#include <arpa/inet.h>
#include <netinet/in.h>
#include <string.h>
#include <sys/socket.h>

#include "base/file.h"
#include "base/text.h"

/* The file has a line for each way in which they were let in. */
char *caller_key(void)
{
    static const char method[] = "publickey ";
    const char *path = getenv("SSH_USER_AUTH");
    size_t size;
    char *text = path && file_is_regular(path) ? file_read(path, MEBIBYTE, &size, NULL) : NULL;
    char *key = NULL;
    for (char *rest = text, *line; !key && (line = strsep(&rest, "\n"));)
        if (strncmp(line, method, strlen(method)) == 0 && line[strlen(method)])
            key = text_copy(line + strlen(method));
    free(text);
    return key;
}

bool address_read(const char *text, Address *address)
{
    enum { V4_IN_V6 = 12, HALF = 8 };
    char bare[sizeof address->text];
    snprintf(bare, sizeof bare, "%.*s", (int)strcspn(text, " %/"), text);
    struct in6_addr number;
    unsigned char *bytes = number.s6_addr;
    const bool is_v4 = inet_pton(AF_INET, bare, bytes + V4_IN_V6) == 1;
    if (!is_v4 && inet_pton(AF_INET6, bare, &number) != 1)
        return false;
    if (is_v4 || IN6_IS_ADDR_V4MAPPED(&number))
        return inet_ntop(AF_INET, bytes + V4_IN_V6, address->text, sizeof address->text);
    memset(bytes + HALF, 0, HALF);
    inet_ntop(AF_INET6, &number, address->text, sizeof address->text);
    text_append(address->text, sizeof address->text, "/64");
    return true;
}

/* SSH_CONNECTION is the client's address and port, and then the server's. */
Address caller_address(void)
{
    const char *connection = getenv("SSH_CONNECTION");
    Address address = {""};
    if (connection)
        address_read(connection, &address);
    return address;
}

SshLine caller_ssh_line(void)
{
    const char *connection = getenv("SSH_CONNECTION"), *user = getenv("USER");
    const char *port = connection ? strrchr(connection, ' ') : NULL;
    SshLine line = {"ssh -t"};
    if (port && strcmp(port, " 22") != 0)
        text_append(line.text, sizeof line.text, " -p%s", port);
    text_append(line.text, sizeof line.text, " %s@HOST", user ? user : "play");
    text_defuse(line.text);
    return line;
}
