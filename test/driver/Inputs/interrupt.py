"""Send each signal to a command that is blocked on writing to standard error."""

import signal
import subprocess
import sys

for number in (signal.SIGINT, signal.SIGTERM, signal.SIGKILL):
    # A test may have been started with SIGINT ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    with subprocess.Popen(sys.argv[1:], stderr=subprocess.PIPE) as process:
        assert process.stderr and process.stderr.read(1)
        process.send_signal(number)
        assert process.wait() == -number, (number, process.returncode)
