/* A record that loads can be checked, watched and raced, whether or not its moves are true. */
#include "format/position_json.h"
#include "fuzz/exercise.h"
#include "play/racer.h"
#include "play/replay.h"

static void watch(const Record *record, bool is_true)
{
    Replay *replay = replay_of_record(record);
    Record *player = record_new("", &record->level, record->attempt.seed, (Boosters){0});
    record_set_rival(player, record);
    Racer *racer = racer_new(player);
    record_free(player);
    while (replay_forward(replay, NULL))
        racer_follow(racer, replay_game(replay));
    if (is_true)
        assert_true(position_equal(replay_game(replay), &record->attempt.game));
    replay_back(replay);
    racer_follow(racer, replay_game(replay));
    racer_free(racer);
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
