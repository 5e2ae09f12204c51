"""Run a command on a terminal, and print its output with each erasure spelled out."""

import os
import pty
import sys

output = bytearray()
child, terminal = pty.fork()
if child == 0:
    os.execvp(sys.argv[1], sys.argv[1:])
try:
    while chunk := os.read(terminal, 4096):
        output += chunk
except OSError:  # Linux's way to say that the other side has closed.
    pass
os.waitpid(child, 0)
sys.stdout.buffer.write(output.replace(b"\r\x1b[K", b"<erase>\n"))
