#include "support/saving.h"

#include "saved/saves.h"

Errors notices;
Progress *progress;

int saving_setup(void **state)
{
    const int result = scratch_setup(state);
    progress = progress_load(&notices);
    return result;
}

int saving_teardown(void **state)
{
    const size_t unexpected = notices.count;
    errors_print(&notices, stderr);
    errors_free(&notices);
    progress_free(progress);
    return scratch_teardown(state) || unexpected;
}

void save_game(const char *level, int moves)
{
    Session *session = session_dealt(progress, level_written(level), 1);
    session_play_first(session, moves);
    session_close(session);
}

int moves_saved(void)
{
    Record *record = saves_load_latest(&notices);
    const int moves = record ? record->attempt.game.moves_used : -1;
    record_free(record);
    return moves;
}
