#!/usr/bin/env python3
"""Writes a made-up conversations.json of about MEGABYTES to standard output, to time `vault import`.

Usage: scripts/make-chatgpt-export.py MEGABYTES > conversations.json
"""

import itertools
import json
import random
import string
import sys
import uuid

MESSAGES = 20
rng = random.Random(1)


def new_id() -> str:
    return str(uuid.UUID(int=rng.getrandbits(128)))


def word_stream() -> list[str]:
    """Two million words from a vocabulary of 50,000, as unevenly used as a language's."""
    words = ["".join(rng.choices(string.ascii_lowercase, k=rng.randint(2, 9))) for _ in range(50_000)]
    weights = list(itertools.accumulate(1 / rank for rank in range(1, len(words) + 1)))
    return rng.choices(words, cum_weights=weights, k=2_000_000)


def conversation(number: int, words: list[str]) -> dict[str, object]:
    node, time = new_id(), 1.7e9 + number * 3600
    mapping: dict[str, object] = {node: {"id": node, "parent": None, "message": None}}
    for turn in range(MESSAGES):
        role, length = ("assistant", 350) if turn % 2 else ("user", 50)
        start = rng.randrange(len(words) - length)
        content = {"content_type": "text", "parts": [" ".join(words[start : start + length])]}
        message = {"author": {"role": role}, "create_time": time + turn, "content": content}
        parent, node = node, new_id()
        mapping[node] = {"id": node, "parent": parent, "message": message}
    return {"id": new_id(), "title": f"Chat {number}", "current_node": node, "mapping": mapping}


def main() -> None:
    words, written = word_stream(), 0
    for number in itertools.count():
        written += sys.stdout.write(("," if number else "[") + json.dumps(conversation(number, words)))
        if written >= float(sys.argv[1]) * 1e6:
            break
    print("]")


main()
