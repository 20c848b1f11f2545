"""Steps a second of the batch environment as Python sees it, with and without copies."""

import time

import carcassonne

GAMES = 1024
CALLS = 710


def main() -> None:
    for copy in (False, True):
        env = carcassonne.env.batch_env(GAMES, rules="official", seed=1, threads=1, copy=copy)
        spent = 0.0
        for _ in range(CALLS):
            actions = env.sample()
            started = time.process_time()
            env.step(actions)
            spent += time.process_time() - started
        print(f"copy={copy}: {GAMES * CALLS / spent:,.0f} steps a second of CPU time")


if __name__ == "__main__":
    main()
