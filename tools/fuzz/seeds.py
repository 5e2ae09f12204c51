"""The sources and IR that this project's tests hold, as inputs to mutate."""

import re
from pathlib import Path
from typing import Iterator

ROOT = Path(__file__).resolve().parents[2]
NAMED_PART = re.compile(rb"^//--- (.*)\n", re.MULTILINE)
TEST_COMMENT = re.compile(rb"^\s*// *(RUN|CHECK|expected-).*\n", re.MULTILINE)


def seeds(suffix: str) -> Iterator[tuple[Path, bytes]]:
    """Each text in that language, with the test file that it comes from."""
    for path in sorted([*ROOT.glob("test/**/*"), *ROOT.glob("tools/fuzz/*")]):
        if path.suffix not in (suffix, ".test"):
            continue
        first, *rest = NAMED_PART.split(path.read_bytes())
        for name, text in [(path.name.encode(), first), *zip(rest[::2], rest[1::2])]:
            if name.endswith(suffix.encode()):
                for part in TEST_COMMENT.sub(b"", text).split(b"// -----\n"):
                    yield path, part
