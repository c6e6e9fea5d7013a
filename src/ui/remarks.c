#include "ui/remarks.h"

#include "base/text.h"
#include "game/duel.h"
#include "game/rank.h"
#include "ui/daily_words.h"
#include "ui/world_art.h"
#include "view/duel/standing.h"
#include "view/star_needs.h"
#include "view/widgets.h"

static Phrase *add_remark(Remarks *remarks, StyleName style)
{
    Remark *remark = &remarks->items[remarks->count++];
    remark->style = style;
    return &remark->phrase;
}

static void remark_on_place(App *app, Remarks *remarks, const Session *session, int rank)
{
    const Record *record = session_record(session);
    const bool is_first =
        progress_of_level(app->progress, record->pack_key.text, record->level.id)->score_count == 1;
    const Phrase marks = phrase_marks(session_marks(session));
    Phrase *phrase = add_remark(remarks, rank == 1 ? STYLE_GOOD : STYLE_DIM);
    if (rank == 1)
        phrase_add(phrase, is_first ? "Your first score here" : "Your best score");
    else
        phrase_add(phrase, "No. %d of your scores", rank);
    if (*marks.text)
        phrase_add(phrase, "with %s", marks.text);
}

static void remark_on_boosters(Remarks *remarks, Boosters earned)
{
    Phrase list = {0};
    for (int booster = 0; booster < BOOSTER_COUNT; booster++)
        if (earned.count[booster])
            phrase_add(&list, "%s ×%d", booster_names[booster], earned.count[booster]);
    if (*list.text)
        phrase_add(add_remark(remarks, STYLE_STAR), "Booster earned: %s", list.text);
}

static void remark_on_badges(Remarks *remarks, BadgeSet earned)
{
    Phrase list = {0};
    for (int i = 0; i < BADGE_COUNT; i++)
        if (earned >> i & 1)
            phrase_add(&list, "%s", badges[i].name);
    if (*list.text)
        phrase_add(add_remark(remarks, STYLE_STAR), "New badge: %s", list.text);
}

static void remark_on_contest(Remarks *remarks, const Session *session, const char *name,
                              int64_t score)
{
    const int64_t lead = session_game(session)->score - score;
    const char *verdict = lead > 0 ? "You beat" : lead < 0 ? "You lost to" : "You tied with";
    phrase_add(add_remark(remarks, lead > 0 ? STYLE_GOOD : STYLE_WARNING), "%s the %s's %s",
               verdict, name, widget_numeral(score).text);
}

static void remark_on_daily(App *app, Remarks *remarks, const Session *session)
{
    const Record *record = session_record(session);
    const DailyResult day = daily_result_of(record);
    if (day.stars || record->is_counted)
        *add_remark(remarks, day.stars && day.moves <= day.par ? STYLE_GOOD : STYLE_TEXT) =
            daily_words_verdict(&day);
    if (!record->is_counted)
        return;
    *add_remark(remarks, STYLE_STAR) = daily_words_waves(&day, &app->skin);
    const int streak = progress_streak_to(app->progress, day.day);
    phrase_add(add_remark(remarks, STYLE_STAR), "Streak: %d day%s", streak, TEXT_PLURAL(streak));
}

static void remark_on_duel(Remarks *remarks, const Session *session)
{
    const Game *game = session_game(session);
    const char *speech = standing_speech(session_seats(session), game);
    if (game->ending == ENDING_FUSE)
        phrase_add(add_remark(remarks, STYLE_DIM), "%s", phrase_ending(game).text);
    else if (duel_work_left(game, SIDE_PLAYER) != duel_work_left(game, SIDE_RIVAL))
        phrase_add(add_remark(remarks, STYLE_TEXT), "The goals decide it, not the points");
    if (*speech)
        phrase_add(add_remark(remarks, STYLE_STAR), "“%s”", speech);
}

static void remark_on_win(Remarks *remarks, const Session *session, const World *world)
{
    const Game *game = session_game(session);
    const int stars = session_stars(session);
    const StarNeeds next = star_needs(game, stars + 1);
    if (stars && *next.text && !session_record(session)->is_counted)
        phrase_add(add_remark(remarks, STYLE_DIM), "For %s", next.text);
    if (*game->level->outro)
        *add_remark(remarks, STYLE_WARNING) = world_art_quote(world, game->level->outro);
}

void remarks_write(Remarks *remarks, App *app, const ResultSetup *setup, const World *world)
{
    const Session *session = setup->session;
    const Record *record = session_record(session);
    const Rank rank = rank_of(record->attempt.game.score);
    if (record->par)
        remark_on_daily(app, remarks, session);
    if (!level_has_goal(&record->level))
        phrase_add(add_remark(remarks, STYLE_STAR), "Rank %d: %s", rank.number, rank.name);
    if (record->level.mode->has_rival)
        remark_on_duel(remarks, session);
    const Gains *gains = &session_outcome(session)->gains;
    const Phrase left = phrase_goals_left(session_game(session), &app->skin);
    if (*left.text && session_game(session)->status == STATUS_LOST)
        phrase_add(add_remark(remarks, STYLE_DIM), "Still to go: %s", left.text);
    if (session_game(session)->status == STATUS_WON)
        remark_on_win(remarks, session, world);
    if (gains->rank && !record->is_counted)
        remark_on_place(app, remarks, session, gains->rank);
    if (setup->rival)
        remark_on_contest(remarks, session, setup->rival_name, setup->rival->score);
    if (record->score_to_beat)
        remark_on_contest(remarks, session, "sender", record->score_to_beat);
    remark_on_badges(remarks, setup->badges);
    remark_on_boosters(remarks, gains->earned);
    if (gains->new_bouquet)
        phrase_add(add_remark(remarks, STYLE_STAR), "A new bouquet for your collection");
}
