"""The lit configuration: each file with a RUN line is a test."""

import os
import shutil
import subprocess
import sys
from typing import Any

import lit.formats

config: Any = globals()["config"]

config.name = "clsc"
config.test_format = lit.formats.ShTest()
config.suffixes = [".mlir", ".pas", ".mod", ".test"]
config.excludes = ["Inputs", "benchmarks"]
config.test_source_root = os.path.dirname(__file__)
config.test_exec_root = os.path.join(config.build_root, "test")
config.environment["PATH"] = os.pathsep.join([
    os.path.join(config.build_root, "bin"),
    config.llvm_tools,
    config.environment["PATH"],
])
config.substitutions += [
    ("%{source-root}", os.path.dirname(config.test_source_root)),
    ("%{build-root}", config.build_root),
    ("%{python}", sys.executable),
]
config.available_features.update(filter(shutil.which, ["gdb", "valgrind"]))
# A kernel may forbid profiling.
if shutil.which("perf") and not subprocess.run(
    ["perf", "stat", "-e", "cpu-clock", "true"], capture_output=True
).returncode:
    config.available_features.add("perf")
if not subprocess.run("unshare -rm true", shell=True, capture_output=True).returncode:
    config.available_features.add("mount-namespaces")
if globals()["lit_config"].params.get("slow"):
    config.available_features.add("slow")
# For the format of the tests in programs/.
sys.path.insert(0, config.test_source_root)
