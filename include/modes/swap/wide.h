/* On x86 the Makefile compiles the swap rules a second time, for processors with AVX2, where a set
 * of cells fits one register. It puts this before each file, to give that copy names of its own.
 * A name that is missing here fails to link. */
#pragma once

#define aim_targets aim_targets_wide
#define arrival_enter arrival_enter_wide
#define arrival_land arrival_land_wide
#define wear_apply wear_apply_wide
#define blast_chain blast_chain_wide
#define blast_fire blast_fire_wide
#define blast_fish blast_fish_wide
#define blast_hit blast_hit_wide
#define deal_board deal_board_wide
#define deal_new_hues deal_new_hues_wide
#define deal_shuffle deal_shuffle_wide
#define evaluate_game evaluate_game_wide
#define make_specials make_specials_wide
#define match_list_swaps match_list_swaps_wide
#define match_possible_swaps match_possible_swaps_wide
#define pair_fire pair_fire_wide
#define pair_is_at pair_is_at_wide
#define pair_stripe pair_stripe_wide
#define plan_first_board plan_first_board_wide
#define plan_level plan_level_wide
#define rush_play rush_play_wide
#define settle_board settle_board_wide
#define supply_check_goals supply_check_goals_wide
#define supply_check_obstacles supply_check_obstacles_wide
#define upkeep_burn_fuses upkeep_burn_fuses_wide
#define upkeep_grow upkeep_grow_wide
#define upkeep_move_belts upkeep_move_belts_wide
#define wave_cascade wave_cascade_wide
#define swap_mode swap_mode_wide
#define routes_plan routes_plan_wide
#define supply_has_run_out supply_has_run_out_wide
#define wear_beside wear_beside_wide
