#!/usr/bin/env python3
"""A small bot for sweetfall, to copy and improve. It plays any level of any mode.

    python3 example-bot.py PACK [--level ID] [--games N]

It tries each action a few times, and plays the one that does best on average.
sweetfall-tools(6) describes the lines that it sends and reads, under "Writing a bot".
"""

import argparse
import json
import subprocess
import sys

GUESSES = 3


class Game:
    """One `sweetfall run`, which serves any number of games of a level."""

    def __init__(self, program, pack, level=None):
        options = ["--level", level] if level else []
        self.process = subprocess.Popen(
            [program, "run", "--compact", *options, "--", pack, "-"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
        )
        self.read()  # the opening position

    def read(self):
        line = self.process.stdout.readline()
        if not line:
            sys.exit(self.process.wait())  # sweetfall has said why
        answer = json.loads(line)
        if "error" in answer:
            raise ValueError(answer["error"])
        return answer

    def ask(self, request):
        print(request, file=self.process.stdin, flush=True)
        return self.read()

    def close(self):
        self.process.communicate()


def worth(position):
    """How good a position is: more is better. This is the place to start improving."""
    verdict = {"won": 1_000_000, "lost": -1_000_000}.get(position["status"], 0)
    held = len(position.get("tray", "").rstrip("-"))
    return verdict + position["score"] - 300 * sum(position["goals"]) - 1000 * held


def choose(game, position):
    def outlook(move):
        return sum(worth(game.ask(f"try {move}")) for _ in range(GUESSES))

    # With its clock, a move is played at once, on the very position that it was chosen in.
    return max((f"{action}@{position['clock']}" for action in position["actions"]), key=outlook)


def play(game, seed, most_moves):
    position = game.ask(f"reset {seed}")
    for _ in range(most_moves):
        if position["status"] == "playing" and position["clockLeft"] is not None:
            position = game.ask("wait")  # as a person would, while gems land
        if position["status"] != "playing":
            break
        position = game.ask(choose(game, position))
    return position


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("pack", help="a file, or the id of an installed pack")
    parser.add_argument("--level", help="a levelId; by default the first level")
    parser.add_argument("--games", type=int, default=10, help="how many, from seed 1 on")
    parser.add_argument("--moves", type=int, default=1000, help="stop a game after so many")
    parser.add_argument("--program", default="sweetfall", help="where sweetfall is")
    arguments = parser.parse_args()

    try:
        game = Game(arguments.program, arguments.pack, arguments.level)
    except OSError as error:
        sys.exit(f"cannot run {arguments.program}: {error.strerror}; see --program")
    wins = 0
    for seed in range(1, arguments.games + 1):
        end = play(game, seed, arguments.moves)
        wins += end["status"] == "won"
        print(f"seed {seed}: {end['status']}, score {end['score']}")
    print(f"won {wins} of {arguments.games}")
    game.close()


if __name__ == "__main__":
    main()
