/* On NFS, stat may answer from a cache that only opening the file brings up to date. */
#include <fcntl.h>
#include <sys/stat.h>

#include "base/text.h"
#include "saved/saves.h"
#include "support/games.h"

static const char *cached_path;
static struct stat cached;

/* NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name) */
int stat(const char *path, struct stat *status)
{
    if (!cached_path || strcmp(path, cached_path) != 0)
        return fstatat(AT_FDCWD, path, status, 0);
    *status = cached;
    return 0;
}

static void a_stale_stat_does_not_let_an_old_process_overwrite_newer_play(void **state)
{
    (void)state;
    Errors notices = {0};
    Progress *progress = progress_load(&notices);
    Session *old = session_dealt(progress, level_written("{}"), 1);
    session_play_first(old, 1);
    const char *path = scratch_path(only_save_in("games"));
    assert_int_equal(stat(path, &cached), 0);
    cached_path = path;

    Session *new = session_continue(progress);
    session_play_first(new, 5);
    session_close(new);
    session_play_first(old, 1);
    session_close(old);
    cached_path = NULL;

    Record *saved = saves_load_latest(&notices);
    assert_int_equal(saved->attempt.game.moves_used, 6);
    expect_notice(&notices, "another window");
    record_free(saved);
    progress_free(progress);
}

int main(void)
{
    text_init();
    const struct CMUnitTest tests[] = {
        scratch_test(a_stale_stat_does_not_let_an_old_process_overwrite_newer_play),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
