#!/usr/bin/env python3
"""Run one fuzzer on seeds from the tests. Further arguments go to libFuzzer."""

import argparse
import hashlib
import os
import random
import resource
from pathlib import Path

from mixtures import mixture
from seeds import ROOT, seeds

SUFFIXES = {
    "cls": ".mlir",
    "modula2": ".mod",
    "pascal": ".pas",
    "preprocessor": ".pas",
    "profile": ".profile",
}
# As in clsc itself, which recurses as deeply as the source nests.
STACK_BYTES = 256 << 20


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("fuzzer", choices=SUFFIXES)
    parser.add_argument("--minutes", type=int, default=20)
    parser.add_argument("--build", type=Path, default=ROOT / "build-fuzz")
    options, rest = parser.parse_known_args()

    corpus = options.build / "corpus" / options.fuzzer
    corpus.mkdir(parents=True, exist_ok=True)
    suffix = SUFFIXES[options.fuzzer]
    texts = [text for _, text in seeds(suffix)]
    if options.fuzzer in ("pascal", "modula2"):
        texts += [mixture(suffix, random.Random(seed)) for seed in range(100)]
    for text in texts:
        (corpus / hashlib.sha1(text).hexdigest()).write_bytes(text)

    resource.setrlimit(resource.RLIMIT_STACK, (STACK_BYTES, STACK_BYTES))
    # Debian's LLVM shares allocators with our code, but does not unpoison them.
    os.environ.setdefault("ASAN_OPTIONS", "allow_user_poisoning=0")
    os.environ.setdefault("UBSAN_OPTIONS", "print_stacktrace=1")
    program = options.build / "bin" / f"fuzz-{options.fuzzer}"
    flags = [
        f"-max_total_time={60 * options.minutes}",
        f"-artifact_prefix={options.build}/{options.fuzzer}-",
        "-max_len=12000",
        "-timeout=60",
        "-mutate_depth=2",
        "-close_fd_mask=1",
        "-print_final_stats=1",
    ]
    # Given a file, libFuzzer runs only that.
    inputs = [] if any(Path(word).is_file() for word in rest) else [str(corpus)]
    os.execv(program, [str(program), *flags, *rest, *inputs])


if __name__ == "__main__":
    main()
