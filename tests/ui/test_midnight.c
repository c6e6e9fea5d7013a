/* The menu as the date changes, on a calendar that the test turns. */
#include <stdlib.h>

#include "base/text.h"
#include "play/campaign.h"
#include "saved/saves.h"
#include "support/calendar.h"
#include "support/packs.h"
#include "support/picture.h"
#include "ui/menu.h"

static int64_t advance(App *app)
{
    return app_top(app)->type->advance(app, app_top(app)->self);
}

static void the_menu_wakes_at_midnight_and_opens_the_new_daily(void **state)
{
    (void)state;
    Errors notices = {0};
    App app = {.skin = picture_skin(COLORS_256, false), .notices = &notices};
    app.skin.speed = SPEED_OFF;
    app.progress = progress_load(&notices);
    canvas_resize(&app.canvas, 80, 24);
    calendar_set(19999, SECONDS_A_DAY - 1);
    menu_open(&app, &(MenuRow){0});
    assert_int_equal(advance(&app), 1000);
    calendar_set(20000, 0);
    advance(&app);
    app_top(&app)->type->draw(&app, app_top(&app)->self);
    app_send(&app, (Intent){ACTION_PICK, 5}); /* after Play and the four games */
    app_send(&app, (Intent){.action = ACTION_SELECT});
    while (app.screens.count)
        app_pop(&app);

    Record *saved = saves_load_latest(&notices);
    assert_non_null(saved);
    assert_string_equal(saved->level.id, "2024-10-04");
    record_free(saved);
    app_forget_packs(&app);
    progress_free(app.progress);
    canvas_free(&app.canvas);
    free(app.screens.items);
    free(app.hotspots.items);
    free(app.parting_words);
}

int main(void)
{
    text_init();
    const struct CMUnitTest tests[] = {
        scratch_test(the_menu_wakes_at_midnight_and_opens_the_new_daily),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
