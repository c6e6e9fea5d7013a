#include "arcade/door/folder.h"

#include <dirent.h>
#include <errno.h>
#include <ftw.h>
#include <grp.h>
#include <inttypes.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include "base/durable.h"
#include "base/file.h"
#include "base/memory.h"
#include "base/text.h"
#include "base/xdg.h"
#include "saved/state_file.h"

char *folder_usual(const char *public)
{
    if (access(public, W_OK) == 0)
        return text_copy(public);
    char *data = xdg_data_home(), *path = text_format("%s/sweetfall-arcade", data);
    free(data);
    return path;
}

/* These two return 0, or the number of the error. */

static int make(const char *folder)
{
    char *within = text_format("%s/", folder);
    const int fault = durable_make_folders(within);
    free(within);
    return fault;
}

static int become_owner(void)
{
    struct stat folder;
    if (stat(".", &folder) != 0)
        return errno;
    if (geteuid() != 0 || folder.st_uid == 0)
        return 0;
    return setgroups(0, NULL) || setgid(folder.st_gid) || setuid(folder.st_uid) ? errno : 0;
}

static void set_folder(const char *variable, const char *below)
{
    char *here = memory_checked(realpath(".", NULL)), *path = text_format("%s%s", here, below);
    setenv(variable, path, true);
    free(path);
    free(here);
}

bool folder_enter(const char *path, Errors *errors)
{
    static const char *const parts[] = {"players", "guests", WAKEUP_FOLDER, "sweetfall/packs"};
    umask(077);
    int fault = make(path);
    if (!fault)
        fault = chdir(path) != 0 ? errno : become_owner();
    for (size_t i = 0; !fault && i < COUNT_OF(parts); i++)
        fault = make(parts[i]);
    char *here = fault ? NULL : realpath(".", NULL);
    const bool is_in = here;
    if (is_in) {
        set_folder("XDG_DATA_HOME", "");
        setenv("XDG_DATA_DIRS", SWEETFALL_DATADIR, true);
    } else {
        errors_add(errors, "%s: %s", path, strerror(fault ? fault : errno));
    }
    free(here);
    return is_in;
}

bool folder_holds_arcade(const char *path, Errors *errors)
{
    char *database = text_format("%s/" DATABASE_FILE, path);
    const bool is_missing = access(database, F_OK) != 0 && errno == ENOENT;
    if (is_missing)
        errors_add(errors, "no arcade has been opened in %s; --dir names its folder", path);
    free(database);
    return !is_missing;
}

static void hide_paths_into(const char *folder, char *text)
{
    for (char *path; (path = strstr(text, folder));) {
        const char *below = path + strlen(folder), *name = below + strcspn(below, " :");
        while (name > below && name[-1] != '/')
            name--;
        memmove(path, name, strlen(name) + 1);
    }
}

void folder_hide_paths(char *text)
{
    char *here = xdg_data_home();
    hide_paths_into(here, text);
    hide_paths_into(SWEETFALL_DATADIR, text);
    free(here);
}

bool folder_has_room(int megabytes)
{
    struct statvfs disk;
    return statvfs(".", &disk) != 0 ||
           (uint64_t)disk.f_bavail * disk.f_frsize >= (uint64_t)megabytes * MEBIBYTE;
}

void folder_use_saves_of(PlayerId player, VisitId visit, int megabytes)
{
    char *below =
        text_format("/%s/%" PRId64, player ? "players" : "guests", player ? player : visit);
    set_folder("XDG_STATE_HOME", below);
    free(below);
    state_file_set_quota((int64_t)megabytes * MEBIBYTE);
}

static int remove_one(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status, (void)kind, (void)place;
    remove(path);
    return 0;
}

void folder_sweep_guests(void)
{
    DIR *guests = opendir("guests");
    if (!guests)
        return;
    for (const struct dirent *entry; (entry = readdir(guests));) {
        const VisitId visit = strtoll(entry->d_name, NULL, 10);
        if (visit <= 0 || wakeup_is_alive(visit))
            continue;
        char *path = text_format("guests/%" PRId64, visit);
        nftw(path, remove_one, 8, FTW_DEPTH | FTW_PHYS);
        free(path);
    }
    closedir(guests);
}
