#include "arcade/door/caller.h"

#include <arpa/inet.h>
#include <fnmatch.h>
#include <netinet/in.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "base/file.h"
#include "base/text.h"

char *caller_key_in(const char *methods)
{
    static const char method[] = "publickey ";
    for (const char *line = methods; *line; line += strspn(line, "\n")) {
        const size_t length = strcspn(line, "\n");
        if (length > strlen(method) && strncmp(line, method, strlen(method)) == 0)
            return text_format("%.*s", (int)(length - strlen(method)), line + strlen(method));
        line += length;
    }
    return NULL;
}

char *caller_key(void)
{
    const char *path = getenv("SSH_USER_AUTH");
    size_t size;
    char *text = path && file_is_regular(path) ? file_read(path, MEBIBYTE, &size, NULL) : NULL;
    char *key = text ? caller_key_in(text) : NULL;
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
    const char *prefix = strchr(text, '/');
    if (prefix && strcmp(prefix, is_v4 ? "/32" : "/64") != 0)
        return false;
    if (is_v4 || IN6_IS_ADDR_V4MAPPED(&number))
        return inet_ntop(AF_INET, bytes + V4_IN_V6, address->text, sizeof address->text);
    memset(bytes + HALF, 0, HALF);
    inet_ntop(AF_INET6, &number, address->text, sizeof address->text);
    text_append(address->text, sizeof address->text, "/64");
    return true;
}

typedef struct {
    char client[64], server[64], port[8];
} Connection;

/* All empty for someone who did not come through sshd. */
static Connection connection_of_caller(void)
{
    const char *text = getenv("SSH_CONNECTION");
    Connection ends;
    if (!text || sscanf(text, "%63s %*s %63s %7s", ends.client, ends.server, ends.port) != 3)
        return (Connection){0};
    return ends;
}

Address caller_address(void)
{
    Address address = {""};
    address_read(connection_of_caller().client, &address);
    return address;
}

/* The line for a friend */

static bool is_private(const char *address)
{
    static const char *const patterns[] = {
        "10.*",        "127.*",     "172.1[6-9].*", "172.2?.*",
        "172.3[01].*", "192.168.*", "::1",          "f[cde]??:*",
    };
    for (size_t i = 0; i < COUNT_OF(patterns); i++)
        if (fnmatch(patterns[i], address, 0) == 0)
            return true;
    return false;
}

typedef struct {
    char name[256], port[8];
} Server;

/* One who reached a private address from outside came through a router, and only they know by what
 * name. */
static Server server_reached(const Connection *ends)
{
    Server server = {0};
    stpcpy(server.port, ends->port);
    if (!*ends->server)
        gethostname(server.name, sizeof server.name - 1);
    else
        stpcpy(server.name,
               is_private(ends->server) && !is_private(ends->client) ? "HOST" : ends->server);
    return server;
}

static bool server_read(const char *text, Server *server)
{
    static const char letters[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-";
    const size_t length = strspn(text, letters);
    const char *rest = text + length;
    uint64_t port = 0;
    if (*rest == ':')
        rest = text_read_digits(rest + 1, &port);
    if (!length || length >= sizeof server->name || !rest || *rest || port > UINT16_MAX)
        return false;
    snprintf(server->name, sizeof server->name, "%.*s", (int)length, text);
    if (port)
        snprintf(server->port, sizeof server->port, "%d", (int)port);
    return true;
}

bool caller_ssh_line(const char *host, SshLine *line)
{
    const Connection ends = connection_of_caller();
    Server server = server_reached(&ends);
    if (host && !server_read(host, &server))
        return false;
    const char *user = getenv("USER");
    *line = (SshLine){"ssh -t"};
    if (*server.port && strcmp(server.port, "22") != 0)
        text_append(line->text, sizeof line->text, " -p %s", server.port);
    text_append(line->text, sizeof line->text, " %s@%s", user ? user : "play", server.name);
    text_defuse(line->text);
    return true;
}
