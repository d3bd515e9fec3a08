"""A longer hunt than the tests': python -m tests.aie FIRST LAST [MUTANTS]. Prints the seeds that fail."""

import sys

from tests.aie.test_generated import judge

first, last, *rest = map(int, sys.argv[1:])
rewritten = failed = 0
for seed in range(first, last + 1):
    try:
        rewritten += judge(seed, *rest).is_rewritten
    except AssertionError as error:
        failed += 1
        print(f"seed {seed}: {error}", flush=True)
print(f"{last + 1 - first} kernels, {rewritten} rewritten, {failed} failed")
sys.exit(bool(failed))
