/* A record that loads can be checked, watched and raced, whether or not its moves are true. */
#include "format/position_json.h"
#include "fuzz/exercise.h"
#include "play/replay.h"
#include "play/rival.h"

static void watch(const Record *record, bool is_true)
{
    Replay *replay = replay_of_record(record);
    Record *racer = record_new("", &record->level, record->attempt.seed, (Boosters){0});
    record_set_rival(racer, record);
    Rival *rival = rival_new(racer);
    record_free(racer);
    while (replay_forward(replay, NULL))
        rival_follow(rival, replay_game(replay));
    if (is_true)
        assert_true(position_equal(replay_game(replay), &record->attempt.game));
    replay_back(replay);
    rival_follow(rival, replay_game(replay));
    rival_free(rival);
    replay_free(replay);
}

void fuzz_one(const char *text, size_t size, Rng *rng)
{
    (void)rng;
    Errors errors = {0};
    Record *record = record_load(harness_write("record.json", text, size), &errors);
    assert_told(record, &errors);
    if (!record)
        return;
    const bool is_true = record_verify(record, &errors);
    assert_told(is_true, &errors);
    assert_record_survives(record, is_true);
    watch(record, is_true);
    record_free(record);
}
