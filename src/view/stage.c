#include "view/stage.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "view/duel/portrait.h"
#include "view/panel.h"
#include "view/scroll.h"

enum {
    ROLL_TIME = 240,
    ROLL_SAMPLES = 6,
    LEAD_IN = 900, /* from a timed deal to the start of its clock, at any speed */
    SECOND = 1000,
    LONG_AGO = 3600 * SECOND,
};

struct Stage {
    const ModeView *mode_view;
    Scene scene;
    Layout layout;
    BoosterButtons buttons;
    int64_t lead_in_ends;
    bool is_pressed; /* the field stays put under the mouse, lest a click become a drag */
};

/* What happened */

static void begin_event(Stage *stage, Event event, const Game *game, Moment moment)
{
    Scene *scene = &stage->scene;
    scene->before = event == EVENT_MOVE ? scene->game : *game;
    scene->game = *game;
    scene->event = event;
    scene->began = moment.now;
    scene->holding = scene->aiming = scene->hinting = false;
    if (event != EVENT_MOVE)
        trace_reset(&scene->trace);
    scene->length = stage->mode_view->begin(scene);
    const bool leads_in = event == EVENT_OPENING && level_is_timed(game->level);
    stage->lead_in_ends = leads_in ? moment.now + LEAD_IN : INT64_MIN;
    if (leads_in)
        scene->length = MIN(scene->length, LEAD_IN);
}

Stage *stage_new(const Skin *skin, const Game *game, Moment moment)
{
    Stage *stage = memory_new(1, sizeof *stage);
    stage->mode_view = mode_view_get(game->level->mode->id);
    stage->scene.skin = skin;
    stage->scene.tiles = stage->mode_view->smallest;
    stage->scene.cursor = -1;
    stage->scene.state = memory_new(1, MAX(stage->mode_view->state_size, 1));
    const bool is_fresh = !game->moves_used && !game->boosters_used && !game->clock;
    begin_event(stage, is_fresh ? EVENT_OPENING : EVENT_POSITION, game, moment);
    return stage;
}

void stage_free(Stage *stage)
{
    if (!stage)
        return;
    trace_free(&stage->scene.trace);
    free(stage->scene.state);
    free(stage);
}

void stage_play(Stage *stage, Move move, Trace *trace, const Game *game, Moment moment)
{
    trace_free(&stage->scene.trace);
    stage->scene.trace = *trace;
    *trace = (Trace){0};
    stage->scene.move = move;
    begin_event(stage, EVENT_MOVE, game, moment);
}

Trace stage_take_trace(Stage *stage)
{
    Trace trace = stage->scene.trace;
    stage->scene.trace = (Trace){0};
    trace_reset(&trace);
    return trace;
}

void stage_refuse(Stage *stage, Move move, Moment moment)
{
    stage->scene.move = move;
    begin_event(stage, EVENT_REFUSAL, &stage->scene.game, moment);
}

void stage_show(Stage *stage, const Game *game, Moment moment)
{
    begin_event(stage, EVENT_POSITION, game, moment);
}

void stage_hint(Stage *stage, Move move, Moment moment)
{
    Scene *scene = &stage->scene;
    scene->hinting = true;
    scene->hint = move;
    scene->hint_began = moment.now - (scene->skin->speed == SPEED_OFF ? HINT_PULSE : 0);
}

void stage_point_at(Stage *stage, Move move)
{
    stage->scene.cursor = move.kind == MOVE_PICK ? move.flower : move.from;
    stage->scene.holding = stage->scene.aiming = false;
}

/* Input */

/* A booster that needs no cell is a move at once; the others are aimed, or put away again. */
static bool choose_booster(Scene *scene, int slot, Move *move)
{
    const Mode *mode = scene->game.level->mode;
    if (slot < 0 || slot >= mode->booster_count)
        return false;
    const Booster booster = mode->boosters[slot];
    if (booster_cell_count(booster) == 0 || !scene->game.boosters.count[booster]) {
        *move = (Move){.kind = MOVE_BOOSTER, .booster = (uint8_t)booster};
        return true;
    }
    scene->aiming = !scene->aiming || scene->booster != booster;
    scene->booster = booster;
    scene->holding = false;
    return false;
}

static Input with_buttons(const Stage *stage, Input input)
{
    for (int slot = 0; input.kind == INPUT_PRESS && slot < MODE_BOOSTER_MAX; slot++)
        if (rect_has(stage->buttons.rects[slot], input.point))
            return (Input){.kind = INPUT_BOOSTER, .slot = slot};
    return input;
}

/* Against the clock a key means the same whatever is on show, so none is spent on skipping. */
static bool skips_animation(const Stage *stage, Input input, Moment moment)
{
    return input.kind == INPUT_SELECT && !stage->mode_view->is_live &&
           !scene_is_against_clock(&stage->scene) && stage_is_animating(stage, moment);
}

bool stage_input(Stage *stage, Input input, Moment moment, Move *move)
{
    Scene *scene = &stage->scene;
    stage->is_pressed = input.kind == INPUT_PRESS || input.kind == INPUT_DRAG;
    input = with_buttons(stage, input);
    if (skips_animation(stage, input, moment)) {
        stage_skip(stage, moment);
        if (scene->event == EVENT_MOVE) /* only skipping a move uses up the key */
            return false;
    }
    const bool moves = input.kind == INPUT_BOOSTER
                           ? choose_booster(scene, input.slot, move)
                           : stage->mode_view->input(scene, input, moment, move);
    if (moves)
        move->clock = level_is_timed(scene->game.level) ? MAX(moment.clock, scene->game.clock) : 0;
    return moves;
}

bool stage_cancel(Stage *stage)
{
    Scene *scene = &stage->scene;
    bool *flag = scene->holding ? &scene->holding : &scene->aiming;
    const bool was_set = *flag;
    *flag = false;
    return was_set;
}

/* Time */

bool stage_is_animating(const Stage *stage, Moment moment)
{
    return scene_is_animating(&stage->scene, moment);
}

void stage_skip(Stage *stage, Moment moment)
{
    stage->scene.began = moment.now - stage->scene.length - LONG_AGO;
}

bool stage_holds_clock(const Stage *stage, Moment moment)
{
    return moment.now < stage->lead_in_ends;
}

Game stage_game_shown(const Stage *stage, Moment moment)
{
    return scene_game_after(&stage->scene, stage->mode_view->beat(&stage->scene, moment));
}

static int64_t score_at(const Stage *stage, Moment moment)
{
    const Scene *scene = &stage->scene;
    if (moment.now < scene->began)
        return scene->before.score;
    const Beat *beat = stage->mode_view->beat(scene, moment);
    return beat ? beat->score : scene->game.score;
}

/* The mean of the score over the last moments, which makes it roll up to each new figure. */
static int64_t rolled_score(const Stage *stage, Moment moment)
{
    const int step = skin_duration(stage->scene.skin, ROLL_TIME) / ROLL_SAMPLES;
    int64_t sum = 0;
    for (int i = 0; i < ROLL_SAMPLES; i++, moment.now -= step)
        sum += score_at(stage, moment);
    return sum / ROLL_SAMPLES;
}

static int64_t next_blink(const Scene *scene, Moment moment)
{
    const int64_t age = moment.now - scene->hint_began;
    return scene->hinting && age < HINT_PULSE ? moment.now + HINT_BLINK - age % HINT_BLINK
                                              : FRAME_NEVER;
}

static int64_t next_tick(const Scene *scene, Moment moment)
{
    return scene_is_against_clock(scene) ? moment.now + SECOND - moment.clock % SECOND
                                         : FRAME_NEVER;
}

int64_t stage_next_frame(const Stage *stage, Moment moment)
{
    const Scene *scene = &stage->scene;
    const int64_t own =
        stage->mode_view->next_frame ? stage->mode_view->next_frame(scene, moment) : FRAME_NEVER;
    if (own <= moment.now || stage_is_animating(stage, moment) ||
        rolled_score(stage, moment) != scene->game.score)
        return moment.now + skin_frame_interval(scene->skin);
    const int64_t blink = next_blink(scene, moment);
    const int64_t tick =
        stage_holds_clock(stage, moment) ? stage->lead_in_ends : next_tick(scene, moment);
    return MIN(own, MIN(blink, tick));
}

/* Drawing */

static void draw_header(Canvas *canvas, const Skin *skin, Rect rect, const char *title)
{
    static const char name[] = "SWEETFALL  ";
    if (!title || canvas_text_width(title) + (int)sizeof name <= rect.width) {
        const int x = canvas_text(canvas, rect.x, rect.y, skin_style(skin, STYLE_TITLE), name);
        rect = (Rect){x, rect.y, rect.x + rect.width - x, 1};
    }
    canvas_label(canvas, rect, ALIGN_LEFT, skin_style(skin, STYLE_TEXT), title ? title : "");
}

/* Indents a line of text to the panel's left edge, or by less if it is too wide for that. */
static Rect indented(Rect rect, const Layout *layout, int width)
{
    const int indent = MAX(MIN(layout->panel.x - rect.x, rect.width - width), 0);
    return (Rect){rect.x + indent, rect.y, rect.width - indent, rect.height};
}

/* What the player is being asked for comes before what is under the cursor. */
static void draw_status(const Stage *stage, Canvas *canvas, const Layout *layout, Moment moment)
{
    const Scene *scene = &stage->scene;
    if (scene->hides_cursor || scene->game.status != STATUS_PLAYING)
        return;
    char prompt[32] = "";
    if (scene->aiming)
        snprintf(prompt, sizeof prompt, "Aim the %s: ", booster_names[scene->booster]);
    else if (scene->holding)
        snprintf(prompt, sizeof prompt, "Which way? ");
    const Description words = stage->mode_view->describe(scene, moment);
    const Rect rect =
        indented(layout->status, layout, canvas_text_width(prompt) + canvas_text_width(words.text));
    char line[sizeof prompt + sizeof words.text];
    snprintf(line, sizeof line, "%s%s", prompt, words.text);
    canvas_paragraph(canvas, rect, ALIGN_LEFT, skin_style(scene->skin, STYLE_DIM), line);
    canvas_label(canvas, rect, ALIGN_LEFT, skin_style(scene->skin, STYLE_KEY), prompt);
}

/* One that is too long for the tip's place takes the status's as well. */
static void draw_speech(Canvas *canvas, const Skin *skin, const Layout *layout, const char *speech)
{
    char *text = text_format("“%s”", speech);
    Rect rect = layout->tip;
    if (canvas_paragraph_rows(text, rect.width) > rect.height) {
        rect = layout->status;
        rect.height += layout->tip.height;
        canvas_fill(canvas, rect, L' ', skin_style(skin, STYLE_SCREEN));
    }
    canvas_paragraph(canvas, indented(rect, layout, canvas_text_width(text)), ALIGN_LEFT,
                     skin_style(skin, STYLE_TEXT), text);
    free(text);
}

static void draw_tip(const Readout *readout, Canvas *canvas, const Layout *layout)
{
    const Scene *scene = readout->scene;
    const StageCaptions *captions = readout->captions;
    const ModeView *mode_view = readout->mode_view;
    const bool has_notice = captions->notice && *captions->notice;
    const char *speech = mode_view->speech ? mode_view->speech(readout, layout->panel) : "";
    if (*speech && !has_notice && layout->tip.height) {
        draw_speech(canvas, scene->skin, layout, speech);
        return;
    }
    char *text =
        keymap_fill_in(&scene->skin->keys, has_notice ? captions->notice : scene->game.level->tip);
    const StyleName style = !has_notice               ? STYLE_TEXT
                            : captions->notice_is_bad ? STYLE_BAD
                                                      : STYLE_WARNING;
    const Rect rect = has_notice && !layout->tip.height ? layout->status : layout->tip;
    if (!layout->tip.height)
        canvas_fill(canvas, rect, L' ', skin_style(scene->skin, STYLE_SCREEN));
    canvas_paragraph(canvas, indented(rect, layout, canvas_text_width(text)), ALIGN_LEFT,
                     skin_style(scene->skin, style), text);
    free(text);
}

/* A field that scrolls stays where it was, until the cursor nears an edge of the view. */
static void place_field(Stage *stage, const Layout *layout)
{
    Scene *scene = &stage->scene;
    const Size size = stage->mode_view->size(scene->game.level, layout->tiles);
    const Rect view = layout->field;
    scene->tiles = layout->tiles;
    scene->field = (Rect){view.x + scene->field.x - scene->view.x,
                          view.y + scene->field.y - scene->view.y, size.width, size.height};
    scene->view = view;
    const bool follows = layout->scrolls && !stage->is_pressed && scene->cursor >= 0;
    scene->field =
        scroll_to_show(scene->field, view, follows ? stage->mode_view->around_cursor(scene) : view);
}

/* A duel's portrait is worth a step down from chips to tiny tiles. */
static Layout layout_in(const Stage *stage, Size window, const StageCaptions *captions)
{
    const Scene *scene = &stage->scene;
    const Level *level = scene->game.level;
    Layout layout = layout_of(stage->mode_view, level, scene->skin, window, captions->rival);
    if (!level->mode->has_rival ||
        (captions->seats && captions->seats->of[SIDE_RIVAL].kind != SEAT_BOT))
        return layout;
    const Size portrait = portrait_size(&level->rival.portrait, scene->skin);
    layout_add_portrait(&layout, portrait);
    if (!layout.is_strip || layout.portrait.width || layout.tiles != TILES_SMALL)
        return layout;
    Skin tiny = *scene->skin;
    tiny.tiles = TILES_TINY;
    Layout other = layout_of(stage->mode_view, level, &tiny, window, captions->rival);
    layout_add_portrait(&other, portrait);
    return other.portrait.width ? other : layout;
}

void stage_draw(Stage *stage, Canvas *canvas, const StageCaptions *captions, Moment moment)
{
    Scene *scene = &stage->scene;
    const Level *level = scene->game.level;
    const Layout layout = layout_in(stage, (Size){canvas->width, canvas->height}, captions);
    stage->layout = layout;
    place_field(stage, &layout);
    scene->hides_cursor = captions->hides_cursor;
    scene->status_room = layout.status.width * layout.status.height;
    const Game shown = stage_game_shown(stage, moment);
    Readout readout = {.scene = scene,
                       .mode_view = stage->mode_view,
                       .captions = captions,
                       .moment = moment,
                       .game = &shown,
                       .score = rolled_score(stage, moment),
                       .shows_title = !layout.header.height,
                       .is_terse = layout.is_strip};
    readout.shows_rival_board = captions->rival && !layout.rival.height;
    if (layout.rival.height)
        readout_draw_rival_board(&readout, canvas, layout.rival);
    if (layout.header.height)
        draw_header(canvas, scene->skin, layout.header, captions->title);
    stage->buttons = (stage->mode_view->draw_counters ? stage->mode_view->draw_counters
                      : layout.is_strip               ? strip_draw
                                                      : panel_draw)(&readout, canvas, layout.panel);
    portrait_draw(&level->rival.portrait, scene->skin, canvas, layout.portrait);
    Canvas field = canvas_clipped(canvas, layout.scrolls ? layout.field : layout.around_field);
    stage->mode_view->draw(scene, &field, moment);
    scroll_draw_arrows(canvas, scene->skin, scene->field, scene->view);
    if (!captions->seats || !seats_await_other(captions->seats, &scene->game))
        draw_status(stage, canvas, &layout, moment);
    draw_tip(&readout, canvas, &layout);
}

const Layout *stage_layout(const Stage *stage)
{
    return &stage->layout;
}

const ModeView *stage_mode_view(const Stage *stage)
{
    return stage->mode_view;
}

const Scene *stage_scene(const Stage *stage)
{
    return &stage->scene;
}

Glossary stage_glossary(const Stage *stage)
{
    Glossary glossary = {0};
    stage->mode_view->glossary(stage->scene.skin, &stage->scene.game, &glossary);
    return glossary;
}
