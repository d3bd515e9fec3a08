"""Times two commands as whole processes, as a clean build runs them. They take turns, so load falls on both."""

import os
import statistics
import sys
import time
from dataclasses import dataclass
from pathlib import Path

from tools import paths, programs

# A short run is noisier than a long one, and more of them cost next to nothing.
REGMEND_RUNS_A_ROUND = 3
# A slow contest ends after this, but not before three rounds.
SECONDS_A_CONTEST = 5


@dataclass(frozen=True)
class Contest:
    name: str
    ours: list[str]
    theirs: list[str]  # each ends in the name of its output


def seconds(command: list[str], environment: dict[bytes, bytes]) -> float:
    """Uses posix_spawn, since the overhead of subprocess is a good part of a run of regmend."""
    silence = [(os.POSIX_SPAWN_OPEN, sys.stderr.fileno(), os.devnull, os.O_WRONLY, 0)]
    Path(command[-1]).unlink(missing_ok=True)
    start = time.perf_counter()
    child = os.posix_spawn(command[0], command, environment, file_actions=silence)
    _, status = os.waitpid(child, 0)
    elapsed = time.perf_counter() - start
    if status != 0:
        raise paths.ToolError(f"`{' '.join(command)}` failed")
    return elapsed


def median_times(contest: Contest, rounds: int) -> tuple[float, float]:
    environment = dict(os.environb)
    # An untimed first run fills the page cache, and shows the messages of a failure.
    sys.stderr.write(programs.run(*contest.ours).stderr)
    programs.run(*contest.theirs)
    ours: list[float] = []
    theirs: list[float] = []
    while len(theirs) < rounds and (len(theirs) < 3 or sum(ours + theirs) < SECONDS_A_CONTEST):
        ours += [seconds(contest.ours, environment) for _ in range(REGMEND_RUNS_A_ROUND)]
        theirs.append(seconds(contest.theirs, environment))
    return statistics.median(ours), statistics.median(theirs)
