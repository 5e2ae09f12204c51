"""Where Debian keeps Free Pascal, and the flags that build its parts from source."""

from dataclasses import dataclass
from pathlib import Path

SOURCE = Path("/usr/share/fpcsrc/3.2.2")
INSTALLED = Path("/usr/lib/x86_64-linux-gnu/fpc/3.2.2")
PREBUILT_RTL = INSTALLED / "units/x86_64-linux/rtl"


def search(flag: str, root: Path, *folders: str) -> list[str]:
    return [f"{flag}{root / folder}" for folder in folders]


@dataclass(frozen=True)
class Target:
    cpu: str
    triple: str
    # The compiler's folders and symbols, beyond the one of each that is named `cpu`.
    folders: tuple[str, ...] = ()
    symbols: tuple[str, ...] = ()

    def compiler_flags(self, generated: Path) -> list[str]:
        """For fpc or clsc, to build the compiler that makes code for this target."""
        root = SOURCE / "compiler"
        return [
            *(f"-d{symbol}" for symbol in (self.cpu, *self.symbols)),
            *search("-Fu", root, self.cpu, *self.folders, "systems"),
            *search("-Fi", root, ".", self.cpu, *self.folders),
            f"-Fi{generated}",
            str(root / "pp.pas"),
        ]

    def library_flags(self) -> list[str]:
        """For fpc, to build the units of the run-time library as it needs them."""
        root = SOURCE / "rtl"
        folders = ["inc", self.cpu, "unix", "linux", f"linux/{self.cpu}", "objpas"]
        return [
            "-Sgic",
            *(f"-d{symbol}" for symbol in (self.cpu, *self.symbols)),
            *search("-Fu", root, *folders, "charmaps"),
            *search("-Fi", root, *folders, "objpas/sysutils", "objpas/classes"),
        ]


HOST = Target("x86_64", "x86_64-linux-gnu", folders=("x86",))
OTHER_TARGETS = [
    Target("i386", "i686-linux-gnu", folders=("x86",)),
    Target("aarch64", "aarch64-linux-gnu"),
    Target("arm", "arm-linux-gnueabihf", symbols=("FPC_ARMHF",)),
]
