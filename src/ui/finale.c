#include "ui/finale.h"

#include "ui/page.h"
#include "ui/world_art.h"
#include "view/confetti.h"
#include "view/scenery.h"

enum { ACTION_SKIP = ACTION_OWN };
enum { CARD_WIDTH = 52, ROWS_FOR_EACH_SCALE = 16, FILL_TIME = 1800, THROW_TIME = 2600 };

typedef struct {
    const Pack *pack;
    World world;
    Standing standing;
    int64_t began;
} Finale;

static int64_t end_of(const Finale *finale, const App *app)
{
    const int throwing = skin_duration(&app->skin, THROW_TIME);
    return finale->began + (throwing ? throwing + CONFETTI_FALL : 0);
}

static void draw_card(App *app, const Finale *finale, Rect card)
{
    const int fill = skin_duration(&app->skin, FILL_TIME),
              most = STARS_MAX * (int)finale->standing.winnable;
    const int64_t age = app->now - finale->began;
    const int stars =
        age < fill ? (int)(finale->standing.stars * age / fill) : finale->standing.stars;
    Rect rect = page_box(app, card);
    page_text(app, rect_cut_top(&rect, 1), ALIGN_CENTRE, STYLE_TITLE, "The end of %s",
              finale->pack->title);
    page_text(app, rect_cut_top(&rect, 1), ALIGN_CENTRE, STYLE_STAR, "★ %d of %d", stars, most);
    if (*finale->world.character.farewell)
        world_art_character(app, rect_cut_bottom(&rect, WORLD_ART_PORTRAIT_ROWS), &finale->world,
                            finale->world.character.farewell);
    world_art_picture(app, rect, &finale->world, stars, most);
}

static void draw(App *app, void *self)
{
    const Finale *finale = self;
    const World *world = &finale->world;
    const Rect area = page_window(app);
    const int scale = skin_has_pixels(&app->skin) ? MAX(area.height / ROWS_FOR_EACH_SCALE, 1) : 1;
    const Size size = world_art_size(app, &world->picture);
    const int picture = size.height * scale, width = MAX(CARD_WIDTH, size.width * scale + 4);
    const int rows = 5 + picture + (*world->character.farewell ? WORLD_ART_PORTRAIT_ROWS : 0);
    const Rect card = rect_centred(area, (Size){MIN(width, area.width), MIN(rows, area.height)});
    scenery_fill(&app->canvas, &app->skin, world, &(SceneryPlan){.area = area, .board = card});
    draw_card(app, finale, card);
    Canvas sky = canvas_clipped(&app->canvas, area);
    confetti_draw(&sky, &app->skin, card, app->now - finale->began,
                  skin_duration(&app->skin, THROW_TIME));
    app_hotspot(app, area, (Intent){.action = ACTION_SELECT});
}

static int64_t advance(App *app, void *self)
{
    return app->now < end_of(self, app) ? app->now + skin_frame_interval(&app->skin) : FRAME_NEVER;
}

static void act(App *app, void *self, Intent intent)
{
    Finale *finale = self;
    if (intent.action == ACTION_SKIP)
        finale->began -= MAX(end_of(finale, app) - app->now, 0);
    else
        app_pop(app);
}

/* Space does not leave, as the player may still be pressing it to skip the last move. */
void finale_open(App *app, const Pack *pack)
{
    static const Binding keys[] = {
        {ACTION_SELECT, {KB_ENTER}, .verb = "go on"},
        {ACTION_SKIP, .keys = {KEYS_FOR(SELECT)}},
        BIND_BACK(NULL),
        {0},
    };
    static const ScreenType type = {.keys = keys, .draw = draw, .act = act, .advance = advance};
    Finale *finale = app_push(app, &type, sizeof *finale);
    *finale = (Finale){pack, pack_world(pack), campaign_standing(app->progress, pack), app->now};
}
