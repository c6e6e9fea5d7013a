/* The menus and lists, through the real program. */
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "play/campaign.h"
#include "play/game_code.h"
#include "play/journey_code.h"
#include "support/expeditions.h"
#include "support/player.h"
#include "support/program.h"
#include "support/workloads.h"
#include "ui/menu_rows.h"

static Pty *open_menu(int cols, int rows)
{
    Pty *pty = PTY_START(.args = WORDS("--speed", "off"), .home = SCRATCH_HOME, .cols = cols,
                         .rows = rows);
    pty_expect(pty, "Puzzles");
    return pty;
}

static void a_new_player_is_on_a_board_after_one_enter(void **state)
{
    (void)state;
    Pty *pty = PTY_START(.args = NULL);
    pty_expect(pty, "› Play");
    assert_false(pty_shows(pty, "Continue"));
    pty_type(pty, ENTER);
    pty_expect(pty, "space swap");
    pty_type(pty, "q"); /* a look is no game to continue */
    pty_expect(pty, "› Play");
    assert_false(pty_shows(pty, "Continue"));
    pty_close(pty);
}

static void every_page_opens_and_closes_by_mouse_in_the_smallest_window(void **state)
{
    (void)state;
    static const char *const pages[][2] = {
        {"Swap", "won"},
        {"Blitz", "The Gem Mine"},
        {"Bloom", "The Florist"},
        {"Puzzles", "Puzzle Box"},
        {"Duels", "Pip"},
        {"Races", "Against"},
        {"Scores", "No scores yet"},
        {"Bouquets", "No bouquets yet"},
        {"Settings", "Animation"},
        {"How to play", "THE GAMES"},
    };
    Pty *pty = open_menu(36, 14);
    for (size_t i = 0; i < COUNT_OF(pages); i++) {
        if (!pty_shows(pty, pages[i][0]))
            pty_type(pty, END); /* the menu scrolls */
        pty_click_on(pty, pages[i][0]);
        pty_expect(pty, pages[i][1]);
        pty_click_on(pty, "q back");
        pty_expect(pty, "q quit");
    }
    pty_click_on(pty, "Quit");
    assert_int_equal(pty_wait_exit(pty), 0);
    pty_close(pty);
}

static void the_arrows_cross_between_the_columns(void **state)
{
    (void)state;
    Pty *pty = open_menu(80, 24);
    pty_type(pty, RIGHT);
    pty_expect(pty, "› Scores");
    pty_type(pty, LEFT);
    pty_expect(pty, "› Daily");
    pty_type(pty, UP);
    pty_expect(pty, "› Puzzles");
    pty_close(pty);
}

static void the_menu_fits_and_says_what_the_selected_row_is(void **state)
{
    (void)state;
    workload_zen(1); /* for the rows that a saved game brings */
    Pty *pty = open_menu(80, 24);
    pty_expect(pty, "First Pick");
    for (const MenuRow *row = menu_rows; row->label; row++)
        assert_true(pty_shows(pty, row->label));
    pty_type(pty, RIGHT LEFT DOWN);
    pty_expect(pty, "charms that bend the rules");
    pty_type(pty, END);
    pty_expect_gone(pty, "charms that bend the rules");
    pty_close(pty);
}

static void enter_code(Pty *pty, const char *code)
{
    pty_click_on(pty, "Enter a code");
    pty_expect(pty, "paste their message");
    pty_paste(pty, code);
    pty_type(pty, ENTER);
}

static void a_code_is_mended_in_the_prompt_and_played(void **state)
{
    (void)state;
    InstalledPacks packs = installed_packs_load_built_in();
    const Pack *pack = installed_packs_find(&packs, "bakery");
    const Level level = pack_level(pack, 0);
    Record *record = record_new(pack->id, &level, 77, (Boosters){0});
    record->attempt.game.score = 4321;
    ShortCodeText code;
    assert_true(game_code_of(pack, record, &code));
    record_free(record);
    installed_packs_free(&packs);

    Pty *pty = open_menu(80, 24);
    enter_code(pty, scratch_keep(text_format("Beat this!\nsweetfall play %s7", code.text)));
    pty_expect(pty, "mistyped");
    pty_type(pty, "\177" ENTER); /* Backspace */
    pty_expect(pty, "Cupcake");
    pty_expect(pty, "4,321");
    pty_type(pty, "q");
    pty_expect(pty, "› Enter a code");
    pty_type(pty, ENTER);
    pty_expect(pty, "paste their message");
    pty_type(pty, ESCAPE);
    pty_expect(pty, "q quit");
    pty_close(pty);
}

static void an_expeditions_code_sets_out_from_the_menu(void **state)
{
    (void)state;
    Expedition *expedition = expedition_named("expedition");
    const ShortCodeText code = journey_code(&(Journey){expedition, .seed = 5, .rank = 1});
    expedition_free(expedition);
    Pty *pty = open_menu(80, 24);
    enter_code(pty, code.text);
    pty_expect(pty, "Board 1 of 9");
    pty_close(pty);
}

static void a_large_pack_says_that_it_is_loading(void **state)
{
    (void)state;
    scratch_write("large.json", scratch_keep(text_format("{%*s}", PACK_SLOW_BYTES, "")));
    static const char *const commands[] = {"play", "edit"};
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        /* The notice is wiped at once, so only a copy of the output still has it. */
        const char *line = scratch_keep(
            text_format("%s %s %s", SWEETFALL_PROGRAM, commands[i], scratch_path("large.json")));
        Pty *pty =
            PTY_START(.program = "script", .args = WORDS("-qfc", line, scratch_path("seen")));
        pty_expect(pty, "? help");
        pty_type(pty, "\003");
        pty_wait_exit(pty);
        assert_non_null(strstr(scratch_read("seen"), "Loading..."));
        pty_close(pty);
    }
}

static void the_shelves_show_bouquets_won_and_missing_even_in_ascii(void **state)
{
    (void)state;
    scratch_write("state/sweetfall/progress.json", "{\"format\": 1, \"bouquets\": [\"rose\"]}");
    Pty *pty = PTY_START(.args = WORDS("--ascii", "--no-color"), .home = SCRATCH_HOME);
    pty_expect(pty, "Quit");
    pty_click_on(pty, "Bouquets");
    pty_expect(pty, "- rose -");
    pty_expect(pty, "OOOOOOO");
    pty_expect(pty, "- ? -");
    pty_close(pty);
}

static void the_help_of_bloom_shows_a_flower(void **state)
{
    (void)state;
    Pty *pty = PTY_START(.args = WORDS("play", "bloom", "--seed", "1", "--ascii"));
    pty_expect(pty, "space pick");
    pty_type(pty, "?");
    pty_expect(pty, "(O)   free flower");
    pty_close(pty);
}

static void the_campaign_is_locked_ahead(void **state)
{
    (void)state;
    Pty *pty = open_menu(0, 0);
    pty_click_on(pty, "Swap");
    pty_type(pty, ENTER RIGHT RIGHT RIGHT ENTER);
    pty_sync(pty);
    assert_true(pty_shows(pty, "Locked"));
    pty_type(pty, LEFT);
    pty_expect_gone(pty, "Locked");
    pty_type(pty, ENTER);
    pty_expect(pty, "? help");
    pty_close(pty);
}

static void a_win_leads_on_and_is_listed(void **state)
{
    (void)state;
    Player *player = player_new(
        "{\"packId\": \"own\", \"defaults\": {\"seed\": 1, \"moveLimit\": 9, \"targetScore\": 100},"
        "\"levels\": [{\"title\": \"Alpha\"}, {\"title\": \"Beta\"}]}");
    scratch_write("data/sweetfall/packs/own.json", scratch_read("level.json"));
    const char *const *env =
        WORDS(scratch_keep(text_format("XDG_DATA_HOME=%s", scratch_path("data"))));
    Pty *pty = PTY_START(.args = WORDS("play", "--level", "1", "own", "--speed", "off"), .env = env,
                         .home = SCRATCH_HOME);
    player_type(pty, player_think(player));
    pty_expect(pty, "› Next level");
    pty_type(pty, ENTER);
    pty_expect(pty, "own 2 · Beta");
    pty_close(pty);

    pty = PTY_START(.env = env, .home = SCRATCH_HOME, .cols = 200);
    pty_click_on(pty, "Scores");
    pty_expect(pty, "own 1 · Alpha");
    assert_true(pty_shows(pty, "★★★") && pty_shows(pty, "1. "));
    assert_false(pty_shows(pty, "Beta"));
    pty_type(pty, "\t");
    pty_expect(pty, "best/own_");
    const char *line = strstr(pty_text(pty), "sweetfall replay");
    while (*--line == ' ') /* only plain spaces may be copied with a command */
        continue;
    assert_int_equal(*line, '\n');
    pty_type(pty, "q" ENTER);
    pty_expect(pty, "Your best · Alpha");
    pty_close(pty);
    player_free(player);
}

static void a_long_list_reaches_its_end(void **state)
{
    (void)state;
    char *json;
    size_t size;
    FILE *stream = open_memstream(&json, &size);
    fputs("{\"levels\": [", stream);
    for (int i = 1; i < PACK_LEVEL_MAX; i++)
        fputs("{},", stream);
    fputs("{\"title\": \"Omega\"}]}", stream);
    fclose(stream);

    Pty *pty = PTY_START(.args = WORDS("play", scratch_write("long.json", scratch_keep(json))));
    pty_type(pty, PAGE_DOWN PAGE_UP);
    pty_expect(pty, "q back");
    pty_wheel(pty, 10, 10, true);
    pty_expect(pty, "›     2  Level 2");
    pty_type(pty, END "\t" HOME END ENTER);
    pty_expect(pty, "long 10000 · Omega");
    pty_close(pty);
}

static void long_and_broken_packs_are_loaded_for_the_menu_and_the_list(void **state)
{
    (void)state;
    size_t size;
    char *json = file_read(workload_pack(PACK_LEVEL_MAX), PACK_SIZE_MAX, &size, &(Errors){0});
    scratch_write("data/sweetfall/packs/lengthy.json", scratch_keep(json));
    scratch_write("data/sweetfall/packs/spoilt.json", "{\"fish\": 2}");
    const char *const *env =
        WORDS(scratch_keep(text_format("XDG_DATA_HOME=%s", scratch_path("data"))));
    workload_zen(1); /* for a Continue above Play */
    Pty *pty = PTY_START(.env = env, .home = SCRATCH_HOME, .cols = 200);
    pty_type(pty, DOWN);
    pty_expect(pty, "spoilt.json: fish must be");
    pty_sync(pty);
    assert_true(pty_shows(pty, "› Play"));
    pty_close(pty);

    pty = PTY_START(.args = WORDS("play"), .env = env, .rows = 60);
    pty_expect(pty, "The Orchard");
    pty_type(pty, END);
    pty_expect(pty, "0 of 10000 won");
    pty_type(pty, ENTER END);
    pty_expect(pty, "Number 10000");
    pty_close(pty);
}

static void a_setting_shows_at_once_and_is_kept(void **state)
{
    (void)state;
    Pty *pty = open_menu(0, 0);
    pty_click_on(pty, "Settings");
    pty_click_on(pty, "ASCII only");
    pty_type(pty, RIGHT);
    pty_expect(pty, "> ASCII only");
    assert_false(pty_shows(pty, "▄"));
    pty_type(pty, DOWN DOWN ENTER);
    pty_sync(pty);
    assert_false(pty->mouse_on);
    pty_close(pty);

    pty = PTY_START(.home = SCRATCH_HOME);
    pty_expect(pty, "> Play");
    assert_false(pty->mouse_on);
    pty_type(pty, END UP UP ENTER);
    pty_expect(pty, "normal"); /* an option holds for one run only */
    pty_close(pty);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_new_player_is_on_a_board_after_one_enter),
        scratch_test(every_page_opens_and_closes_by_mouse_in_the_smallest_window),
        scratch_test(the_arrows_cross_between_the_columns),
        scratch_test(the_menu_fits_and_says_what_the_selected_row_is),
        scratch_test(a_code_is_mended_in_the_prompt_and_played),
        scratch_test(an_expeditions_code_sets_out_from_the_menu),
        scratch_test(a_large_pack_says_that_it_is_loading),
        scratch_test(the_shelves_show_bouquets_won_and_missing_even_in_ascii),
        scratch_test(the_help_of_bloom_shows_a_flower),
        scratch_test(the_campaign_is_locked_ahead),
        scratch_test(a_win_leads_on_and_is_listed),
        scratch_test(a_long_list_reaches_its_end),
        scratch_test(long_and_broken_packs_are_loaded_for_the_menu_and_the_list),
        scratch_test(a_setting_shows_at_once_and_is_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
