#include "ui/badge_banner.h"

#include "ui/badge_art.h"
#include "ui/page.h"
#include "view/effects.h"

enum { WIDTH = 36, ART_WIDTH = BADGE_SIDE + 2 };
enum { DROP_MILLISECONDS = 300, BURST_MILLISECONDS = 700 };
enum { GLANCE_MILLISECONDS = 2200, STAY_MILLISECONDS = 5000 };

BadgeSet badge_banner_award(App *app)
{
    const BadgeSet earned = progress_award_badges(app->progress);
    if (!app->banner.waiting)
        app->banner.began = app->now;
    app->banner.waiting |= earned;
    return earned;
}

int64_t badge_banner_advance(App *app)
{
    if (app->banner.waiting && app->now - app->banner.began >= STAY_MILLISECONDS) {
        app->banner.waiting &= app->banner.waiting - 1;
        app->banner.began = app->now;
    }
    if (!app->banner.waiting)
        return FRAME_NEVER;
    const int moving = skin_duration(&app->skin, DROP_MILLISECONDS + BURST_MILLISECONDS);
    return app->now - app->banner.began < moving ? app->now + skin_frame_interval(&app->skin)
                                                 : app->banner.began + STAY_MILLISECONDS;
}

int64_t badge_banner_seen_time(const App *app)
{
    const int glance = skin_duration(&app->skin, GLANCE_MILLISECONDS);
    return app->banner.waiting ? app->banner.began + glance : 0;
}

void badge_banner_end(App *app)
{
    app->banner.waiting = 0;
}

static void draw_picture(App *app, const Badge *badge, Rect place, int age)
{
    const Skin *skin = &app->skin;
    badge_art_draw(&app->canvas, skin, (Point){place.x, place.y}, badge, true);
    effect_burst(brush_of(&app->canvas, skin, TILES_LARGE, NULL),
                 (Pixel){place.x + BADGE_SIDE / 2, 2 * place.y + BADGE_ROWS},
                 skin_color(skin, TINT_STAR), 0,
                 effect_progress(age, skin_duration(skin, DROP_MILLISECONDS),
                                 skin_duration(skin, BURST_MILLISECONDS)));
}

/* In the corner, which is as far as it can be from the board. */
void badge_banner_draw(App *app)
{
    if (!app->banner.waiting)
        return;
    const Badge *badge = &badges[__builtin_ctz(app->banner.waiting)];
    const int age = (int)MIN(app->now - app->banner.began, STAY_MILLISECONDS);
    const int drop = skin_duration(&app->skin, DROP_MILLISECONDS);
    const bool has_art = badge_art_is_shown(&app->skin);
    const int task_rows = page_measure(app, WIDTH - 4 - (has_art ? ART_WIDTH : 0), badge->task);
    const int height = 2 + MAX(2 + task_rows, has_art ? BADGE_ROWS : 0);
    const int above = age < drop ? height * (drop - age) / drop : 0;
    Rect inside = page_box(app, (Rect){0, -above, WIDTH, height});
    if (has_art)
        draw_picture(app, badge, rect_cut_left(&inside, ART_WIDTH), age);
    page_text(app, rect_cut_top(&inside, 1), ALIGN_LEFT, STYLE_STAR, "★ Badge earned!");
    page_text(app, rect_cut_top(&inside, 1), ALIGN_LEFT, STYLE_TITLE, "%s", badge->name);
    page_paragraph(app, &inside, ALIGN_LEFT, STYLE_TEXT, badge->task);
}
