/* Runs steps.py on the program just built. OLD_PROGRAM may name another sweetfall, whose --json is
 * then the one to compare with. */
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "support/workloads.h"

int main(void)
{
    execlp("python3", "python3", "tests/bench/steps.py", SWEETFALL_PROGRAM, WORKLOAD_LEVELS,
           getenv("OLD_PROGRAM"), (char *)NULL);
    perror("python3");
    return 1;
}
