"""Build the runtime with sanitizers, and link programs with it.

Usage: sanitize.py SANITIZERS FOLDER SOURCE...
Each SOURCE becomes an executable in FOLDER, named by its stem.
"""

import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[4]


def main() -> None:
    sanitizers, folder, *sources = sys.argv[1:]
    Path(folder).mkdir(parents=True, exist_ok=True)

    def run(*command: str | Path) -> None:
        subprocess.run(command, cwd=folder, check=True)

    clang = ["clang++", f"-fsanitize={sanitizers}", "-fno-sanitize-recover=all"]
    parts = sorted(ROOT.glob("lib/runtime/**/*.cpp"))
    objects = [f"{part.parent.name}-{part.stem}.o" for part in parts]
    for part, name in zip(parts, objects):
        run(
            *clang, "-std=c++20", f"-I{ROOT}", "-nostdinc++", "-fno-rtti", "-fno-pic",
            "-fno-exceptions", "-fno-threadsafe-statics", "-gline-tables-only",
            "-c", part, "-o", name,
        )
    run("llvm-ar", "rcs", "runtime.a", *objects)
    for source in map(Path, sources):
        # At -O0 none of the runtime is inlined, so all of it is checked.
        run("clsc", "-O0", "--emit=obj", source, "-o", "program.o")
        run(
            *clang, "-no-pie", "-fuse-ld=lld", "-nostdlib++", "-lm",
            "-fno-sanitize-link-c++-runtime", "program.o", "runtime.a",
            "-o", source.stem,
        )


main()
