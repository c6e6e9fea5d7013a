#include "arcade/door/sandbox.h"

#if __has_include(<linux/landlock.h>)

#include <fcntl.h>
#include <linux/landlock.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

#include "base/util.h"

/* landlock_ruleset_attr, in full: the kernel is often newer than its headers. */
typedef struct {
    uint64_t files, network, scopes;
} Rights;

enum {
    TRUNCATE = 1 << 14,
    READING = LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR,
    CHANGING = LANDLOCK_ACCESS_FS_WRITE_FILE | TRUNCATE | LANDLOCK_ACCESS_FS_REMOVE_FILE |
               LANDLOCK_ACCESS_FS_REMOVE_DIR | LANDLOCK_ACCESS_FS_MAKE_REG |
               LANDLOCK_ACCESS_FS_MAKE_DIR | LANDLOCK_ACCESS_FS_MAKE_FIFO,
};

/* All that each version of Landlock can deny. */
static Rights rights_of_version(long version)
{
    static const Rights by_version[] = {
        {0x1fff, 0, 0}, {0x3fff, 0, 0}, {0x7fff, 0, 0},
        {0x7fff, 3, 0}, {0xffff, 3, 0}, {0xffff, 3, 3},
    };
    return by_version[MIN((size_t)version, COUNT_OF(by_version)) - 1];
}

/* A folder that is not there needs no rule. */
static bool allow(int ruleset, const char *folder, uint64_t rights)
{
    const struct landlock_path_beneath_attr rule = {
        rights, folder ? open(folder, O_PATH | O_DIRECTORY | O_CLOEXEC) : -1};
    if (rule.parent_fd < 0)
        return true;
    const long status =
        syscall(SYS_landlock_add_rule, ruleset, LANDLOCK_RULE_PATH_BENEATH, &rule, 0);
    close(rule.parent_fd);
    return status == 0;
}

static bool allow_reading(int ruleset)
{
    const char *const folders[] = {
        "/etc/terminfo",
        "/lib/terminfo",
        "/usr/share/terminfo",
        "/usr/lib/terminfo",
        getenv("TERMINFO"),
        (SWEETFALL_DATADIR "/sweetfall"),
#ifdef __SANITIZE_ADDRESS__
        "/proc", /* where the leak checker finds the threads */
#endif
    };
    bool is_allowed = true;
    for (size_t i = 0; i < COUNT_OF(folders); i++)
        is_allowed &= allow(ruleset, folders[i], READING);
    return is_allowed;
}

SandboxResult sandbox_enter(void)
{
    const long version =
        syscall(SYS_landlock_create_ruleset, NULL, 0, LANDLOCK_CREATE_RULESET_VERSION);
    if (version < 1)
        return SANDBOX_UNAVAILABLE;
    tzset(); /* while the time zone can be read */
    const Rights denied = rights_of_version(version);
    const int ruleset = (int)syscall(SYS_landlock_create_ruleset, &denied, sizeof denied, 0);
    if (ruleset < 0)
        return SANDBOX_FAILED;
    const bool is_on = allow(ruleset, ".", denied.files & (READING | CHANGING)) &&
                       allow_reading(ruleset) && prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
                       syscall(SYS_landlock_restrict_self, ruleset, 0) == 0;
    close(ruleset);
    return is_on ? SANDBOX_ON : SANDBOX_FAILED;
}

#else

SandboxResult sandbox_enter(void)
{
    return SANDBOX_UNAVAILABLE;
}

#endif
