"""Steps a second through `run -`, as a bot in Python gets them: it sends a random legal move, waits
for the answer and parses it. Both processes share one core, and block when they wait.

    steps.py PROGRAM LEVELS [OLD_PROGRAM]
"""

import json
import os
import random
import resource
import statistics
import subprocess
import sys
import time

ROUNDS = 5
STEPS = 2000
LEVELS = ["plain", "specials", "obstacles", "blitz", "bloom-30"]


def cpu_seconds():
    children = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.process_time() + children.ru_utime + children.ru_stime


def play(command, key, most_steps):
    """Plays one process, and returns how many moves that was. Only `--compact` goes on by `reset`."""
    steps = 0
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        while steps < most_steps:
            position = json.loads(process.stdout.readline())
            if position["status"] == "playing":
                request = random.choice(position[key] or ["wait"])
                steps += 1
            elif key == "actions":
                request = f"reset {steps}"
            else:
                break
            os.write(process.stdin.fileno(), f"{request}\n".encode())
        process.communicate()
    return steps


def rate(program, levels, level, option):
    """By the processor time of both, which on one idle core is the time on the clock."""
    key = "actions" if option == "--compact" else "legalMoves"
    random.seed(1)
    steps, began = 0, cpu_seconds()
    while steps < STEPS:
        command = [program, "run", levels, "--level", level, "--seed", str(steps), option, "-"]
        steps += play(command, key, STEPS - steps)
    return steps / (cpu_seconds() - began)


def main(program, levels, old_program=None):
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    else:
        print("This system cannot pin a process to a core.")
    contenders = [(old_program or program, "--json"), (program, "--json"), (program, "--compact")]
    print(f"{'steps a second':16}{'old --json' if old_program else '--json':>12}", end="")
    print(f"{'--json':>12}{'':8}{'--compact':>12}")
    for level in LEVELS:
        rounds = [[rate(p, levels, level, option) for p, option in contenders] for _ in range(ROUNDS)]
        print(f"{level:16}{statistics.median(rates[0] for rates in rounds):12.0f}", end="")
        for i in (1, 2):
            print(f"{statistics.median(rates[i] for rates in rounds):12.0f}", end="")
            print(f"{statistics.median(rates[i] / rates[0] for rates in rounds):7.2f}x", end="")
        print(flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
