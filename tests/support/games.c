#include "support/games.h"

#include <glob.h>

#include "base/text.h"
#include "saved/saves.h"

const char *replaced(const char *text, const char *old, const char *new)
{
    old = quoted(old);
    assert_contains(text, old);
    const char *at = strstr(text, old);
    return scratch_keep(
        text_format("%.*s%s%s", (int)(at - text), text, quoted(new), at + strlen(old)));
}

Session *session_dealt(Progress *progress, const Level *level, uint64_t seed)
{
    return session_start(&(SessionSetup){
        .pack_id = "test", .level = level, .has_seed = true, .seed = seed, .progress = progress});
}

Record *saved_game_of(const char *pack_key, const char *level_id, Errors *notices)
{
    Paths own = saves_list_level(pack_key, level_id);
    Record *record = own.count ? saves_load(own.items[0], notices) : NULL;
    file_free_paths(&own);
    return record;
}

Session *session_resume(Progress *progress, const char *pack_key, const char *level_id)
{
    Record *record = saved_game_of(pack_key, level_id, progress_notices(progress));
    Session *session = record ? session_open(progress, record->file) : NULL;
    record_free(record);
    return session;
}

size_t saved_game_count(void)
{
    Paths games = saves_list();
    const size_t count = games.count;
    file_free_paths(&games);
    return count;
}

void session_play_first(Session *session, int count)
{
    const Game *game = session_game(session);
    for (int i = 0; i < count && game->status == STATUS_PLAYING && game->move_count; i++)
        assert_null(session_play(session, game_move(game, 0), NULL));
    session_save(session);
}

const char *session_play_text(Session *session, const char *text)
{
    Move move;
    assert_true(move_parse(text, &move));
    const char *refusal = session_play(session, move, NULL);
    session_save(session);
    return refusal;
}

const char *only_save_in(const char *folder)
{
    glob_t found;
    const char *pattern = scratch_keep(text_format("state/sweetfall/%s/*.json", folder));
    assert_int_equal(glob(scratch_path(pattern), 0, NULL, &found), 0);
    assert_int_equal(found.gl_pathc, 1);
    char *name = text_format("%s", found.gl_pathv[0] + strlen(scratch_path("")));
    globfree(&found);
    return scratch_keep(name);
}

void expect_notice(Errors *notices, const char *part)
{
    if (notices->count != 1)
        errors_print(notices, stderr);
    assert_int_equal(notices->count, 1);
    assert_contains(notices->items[0], part);
    errors_free(notices);
}
