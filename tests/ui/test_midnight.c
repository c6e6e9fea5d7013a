/* The menu as the date changes, on a calendar that the test turns. */
#include <stdlib.h>

#include "base/text.h"
#include "play/campaign.h"
#include "saved/saves.h"
#include "support/packs.h"
#include "support/picture.h"
#include "ui/screens.h"

static time_t calendar;

/* NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name) */
time_t time(time_t *result)
{
    return result ? (*result = calendar) : calendar;
}

static int64_t advance(App *app)
{
    return app_top(app)->type->advance(app, app_top(app)->self);
}

/* The id of the game that Enter on the daily opens, a second after the menu was opened at 23:59:59.
 */
static const char *daily_opened(bool is_redrawn)
{
    Errors notices = {0};
    App app = {.skin = picture_skin(COLORS_256, false), .notices = &notices};
    app.skin.speed = SPEED_OFF;
    app.progress = progress_load(&notices);
    canvas_resize(&app.canvas, 80, 24);
    calendar = (time_t)20000 * SECONDS_A_DAY - 1;
    menu_open(&app);
    assert_int_equal(advance(&app), 1000);
    calendar++;
    advance(&app);
    if (is_redrawn)
        app_top(&app)->type->draw(&app, app_top(&app)->self);
    app_send(&app, (Intent){ACTION_PICK, 2}); /* after Play and Levels */
    while (app.screens.count)
        app_pop(&app);

    Record *saved = saves_load_latest(&notices);
    assert_non_null(saved);
    const char *id = scratch_keep(text_copy(saved->level.id));
    record_free(saved);
    app_forget_packs(&app);
    progress_free(app.progress);
    canvas_free(&app.canvas);
    free(app.screens.items);
    free(app.hotspots.items);
    return id;
}

static void the_daily_that_opens_is_the_one_that_was_named(void **state)
{
    (void)state;
    assert_string_equal(daily_opened(false), "2024-10-03");
}

static void the_menu_wakes_at_midnight_to_name_the_next(void **state)
{
    (void)state;
    assert_string_equal(daily_opened(true), "2024-10-04");
}

int main(void)
{
    text_init();
    const struct CMUnitTest tests[] = {
        scratch_test(the_daily_that_opens_is_the_one_that_was_named),
        scratch_test(the_menu_wakes_at_midnight_to_name_the_next),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
