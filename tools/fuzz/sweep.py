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

from mixtures import mixture
from seeds import ROOT, seeds

COMMENT = rb"\{[^$][^}]*\}|\(\*.*?\*\)|//[^\n]*"
TOKEN = re.compile(COMMENT + rb"|('[^'\n]*'|\w+|:=|\.\.|\S)", re.DOTALL)
LOCATED = re.compile(rb":\d+:\d+: error: ")
# A verifier's message is a fault of the compiler, even with a position.
INTERNAL = re.compile(rb"^clsc: |error: '\w+\.[\w.]+' op ", re.MULTILINE)
SUFFIXES = (".pas", ".mod")
TIMEOUT_SECONDS = 60


def kind(token: bytes) -> tuple[bool, ...]:
    return token[:1].isdigit(), token[:1].isupper(), token[:1].islower()


def variants(text: bytes, count: int, chance: random.Random) -> Iterator[bytes]:
    tokens = [match for match in TOKEN.finditer(text) if match[1]]
    for _ in range(count if tokens else 0):
        token = chance.choice(tokens)
        before, after = text[: token.start()], text[token.end():]
        other = chance.choice(tokens)[0]
        alike = chance.choice([t[0] for t in tokens if kind(t[0]) == kind(token[0])])
        changes = [
            [before],
            [before, after],
            [before, other, after],
            [before, other, token[0], after],
            [before, alike, after],
        ]
        # A token of the same kind is the likeliest to get past the parser.
        yield b" ".join(chance.choices(changes, weights=[1, 1, 1, 1, 4])[0])


def inputs(options: argparse.Namespace) -> Iterator[tuple[Path, bytes]]:
    """Each text to compile, with the path that it stands for."""
    chance = random.Random(options.seed)
    programs = [
        (test.with_suffix(suffix), text)
        for suffix in SUFFIXES
        for test, text in seeds(suffix)
    ]
    chance.shuffle(programs)
    for test, text in programs[: options.programs]:
        for variant in variants(text, options.each, chance):
            yield test, variant
    for suffix in SUFFIXES * options.mixtures:
        yield ROOT / f"test/mixture{suffix}", mixture(suffix, chance)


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
    parser.add_argument("--mixtures", type=int, default=500, help="see mixtures.py")
    parser.add_argument("--emit", default="llvm-dialect", help="the last stage")
    parser.add_argument("--keep", type=Path, default=ROOT / "build/sweep")
    options = parser.parse_args()

    counts: Counter[str] = Counter()
    with tempfile.TemporaryDirectory() as folder:
        for test, text in inputs(options):
            source = Path(folder, test.name)
            flags = [f"-Fu{test.parent}", f"-Fi{test.parent}", f"--emit={options.emit}"]
            source.write_bytes(text)
            result = outcome([options.clsc, *flags, "-o/dev/null", str(source)])
            source.unlink()
            counts[result] += 1
            if result not in ("compiled", "refused"):
                kept = options.keep / f"{counts.total()}-{source.name}"
                kept.parent.mkdir(parents=True, exist_ok=True)
                kept.write_bytes(text)
                print(f"{result}: clsc", *flags, kept, flush=True)
    print(", ".join(f"{count} {name}" for name, count in sorted(counts.items())))
    return int(counts.total() != counts["compiled"] + counts["refused"])


if __name__ == "__main__":
    sys.exit(main())
