#!/usr/bin/env python3
"""Cut every test program, and change it by one token.

Each variant must compile, or get an error with a position. Any other is kept,
and makes the status 1.
"""

import argparse
import random
import re
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path
from typing import Iterator

from seeds import ROOT, seeds

COMMENT = rb"\{[^$][^}]*\}|\(\*.*?\*\)|//[^\n]*"
TOKEN = re.compile(COMMENT + rb"|('[^'\n]*'|\w+|:=|\.\.|\S)", re.DOTALL)
LOCATED = re.compile(rb":\d+:\d+: error: ")
# A verifier's message is a fault of the compiler, even with a position.
INTERNAL = re.compile(rb"^clsc: |error: '\w+\.[\w.]+' op ", re.MULTILINE)
TIMEOUT_SECONDS = 60


def kind(token: bytes) -> tuple[bool, ...]:
    return token[:1].isdigit(), token[:1].isupper(), token[:1].islower()


def variants(text: bytes, count: int, chance: random.Random) -> Iterator[bytes]:
    tokens = [match for match in TOKEN.finditer(text) if match[1]]
    for number in range(count if tokens else 0):
        token = chance.choice(tokens)
        before, after = text[: token.start()], text[token.end():]
        other = chance.choice(tokens)[0]
        alike = chance.choice([t[0] for t in tokens if kind(t[0]) == kind(token[0])])
        yield [
            b" ".join([before, alike, after]),
            before,
            before + after,
            b" ".join([before, other, after]),
            b" ".join([before, other, token[0], after]),
        ][max(0, number % 8 - 3) if count >= 8 else chance.randrange(5)]


def outcome(command: list[str]) -> str:
    try:
        result = subprocess.run(command, capture_output=True, timeout=TIMEOUT_SECONDS)
    except subprocess.TimeoutExpired:
        return "hung"
    if result.returncode == 0:
        return "compiled"
    if result.returncode != 1:
        return "crashed"
    is_sound = LOCATED.search(result.stderr) and not INTERNAL.search(result.stderr)
    return "refused" if is_sound else "failed"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clsc", default=str(ROOT / "build/bin/clsc"))
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--each", type=int, default=40, help="variants of a program")
    parser.add_argument("--programs", type=int, help="take only so many, at random")
    parser.add_argument("--emit", default="llvm-dialect", help="the last stage")
    parser.add_argument("--keep", type=Path, default=ROOT / "build/sweep")
    options = parser.parse_args()

    chance = random.Random(options.seed)
    programs = [(suffix, *seed) for suffix in (".pas", ".mod") for seed in seeds(suffix)]
    chance.shuffle(programs)
    counts: Counter[str] = Counter()
    with tempfile.TemporaryDirectory() as folder:
        for suffix, test, text in programs[: options.programs]:
            source = Path(folder, test.stem + suffix)
            flags = [f"-Fu{test.parent}", f"-Fi{test.parent}", f"--emit={options.emit}"]
            for variant in variants(text, options.each, chance):
                source.write_bytes(variant)
                result = outcome([options.clsc, *flags, "-o/dev/null", str(source)])
                counts[result] += 1
                if result not in ("compiled", "refused"):
                    kept = options.keep / f"{counts.total()}-{source.name}"
                    kept.parent.mkdir(parents=True, exist_ok=True)
                    kept.write_bytes(variant)
                    print(f"{result}: clsc", *flags, kept, flush=True)
            source.unlink(missing_ok=True)
    print(", ".join(f"{count} {name}" for name, count in sorted(counts.items())))
    return int(counts.total() != counts["compiled"] + counts["refused"])


if __name__ == "__main__":
    sys.exit(main())
