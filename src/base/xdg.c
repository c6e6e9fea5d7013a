#include "base/xdg.h"

#include <pwd.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/text.h"

char *xdg_folder(const char *variable, const char *usual)
{
    const char *named = getenv(variable), *home = getenv("HOME");
    if (named && *named == '/')
        return text_copy(named);
    if (!home || !*home) {
        const struct passwd *user = getpwuid(getuid());
        home = user ? user->pw_dir : "";
    }
    return text_format("%s/%s", home, usual);
}
