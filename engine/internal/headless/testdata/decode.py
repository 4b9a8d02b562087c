"""Decodes lines of "OPCODE HEX" with wirecheck, and prints the name of each kind of message. Fails on a bad one."""

import sys

from wirecheck.decoder import decode_server
from wirecheck.errors import WireError

names, problems = set(), []
for line in sys.stdin:
    opcode, _, body = line.strip().partition(" ")
    try:
        names.add(decode_server(int(opcode), bytes.fromhex(body))[0])
    except WireError as error:
        problems.append(f"{error}: {body[:200]}")
print(*sorted(names))
sys.exit("\n".join(problems[:20]) or 0)
