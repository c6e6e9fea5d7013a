#include "bot/solve.h"

#include <inttypes.h>
#include <stdlib.h>

#include "cli/commands.h"
#include "cli/shared.h"

#define SOLVE_WORK (5000 * WORK_PER_MILLISECOND)

static void print_record(const Pack *pack, const Level *level, uint64_t seed, const MoveList *line)
{
    char *text = cli_record_text(pack, level, seed, line);
    fputs(text, stdout);
    free(text);
}

static ExitStatus solve_level(const Pack *pack, const Level *level, uint64_t seed)
{
    if (!level_has_goal(level))
        return cli_fault("level %s has no goal, so there is nothing to solve", level->id);
    MoveList line = {0};
    const SolveResult result = solve_by_all_means(level, seed, SOLVE_WORK, &line);
    if (result >= SOLVE_FOUND)
        print_record(pack, level, seed, &line);
    else
        cli_fault("level %s, seed %" PRIu64 ": %s", level->id, seed,
                  result == SOLVE_IMPOSSIBLE ? "no solution: every line of moves was tried"
                                             : "no solution found, though there may be one");
    free(line.items);
    return result >= SOLVE_FOUND ? EXIT_DONE : EXIT_FAULT;
}

static ExitStatus solve(const Arguments *arguments)
{
    Pack pack;
    if (!cli_open_pack(&pack, arguments->operands[0]))
        return EXIT_FAULT;
    Level level;
    const ExitStatus status = cli_level(arguments, &pack, &level)
                                  ? solve_level(&pack, &level, cli_seed(arguments, &level))
                                  : EXIT_FAULT;
    pack_free(&pack);
    return status;
}

const Command command_solve = {
    .name = "solve",
    .operands = "PACK",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "print the record of a win",
    .details = "The search uses no boosters but, unlike the bots, knows what will fall next. If\n"
               "it finds nothing in some seconds, the greedy bot tries. 'sweetfall replay' shows\n"
               "the record. By default it solves the first level, with its seed or else 1.",
    .options = {&option_level, &option_seed},
    .run = solve,
};
