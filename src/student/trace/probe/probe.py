"""Runs the program that its argument names, and writes the records that probe.c describes."""

from __future__ import annotations

import ast
import collections
import heapq
import os
import struct
import sys
from collections.abc import Callable, Iterable
from types import FrameType
from typing import Any

CALL, RETURN, PUSH, TAKE = 1, 2, 3, 4
QUEUE, HEAP = 0x4000, 0x4100
LONGEST, LARGEST_VALUE, WRITTEN_AT_ONCE = 32, 8, 20_000

PATH = sys.argv.pop(1)
MOST = int(os.environ["MAZESTEP_RECORDS"])
trace = open(os.environ["MAZESTEP_TRACE"], "wb")  # noqa: SIM115 (open for as long as the program runs)
written = 0


def words(value: object, depth: int = 0) -> list[int]:
    """The whole numbers in a value, unless it is as large as a maze."""
    if isinstance(value, (int, float)):
        return [int(value) if abs(value) < 2**31 else 0]
    parts: Any = value
    if not isinstance(value, (tuple, list)):
        slots = [getattr(value, name, None) for name in getattr(value, "__slots__", ())]
        parts = slots or getattr(value, "__dict__", {}).values()
    if depth > 1 or len(parts) > LARGEST_VALUE or any(isinstance(it, (list, str)) and len(it) > 2 for it in parts):
        return []
    found = [word for part in parts for word in words(part, depth + 1)]
    return found if len(found) <= LARGEST_VALUE else []


def record(kind: int, channel: int, line: int, values: Iterable[object]) -> None:
    global written
    body: list[int] = []
    for value in values:
        found = words(value)
        if len(body) + 1 + len(found) <= LONGEST:
            body += [len(found), *found]
    trace.write(struct.pack(f"{2 + len(body)}i", kind | len(body) << 4 | channel << 12, line, *body))
    written += 1
    if written < WRITTEN_AT_ONCE or written % 64 == 0 or written == MOST:
        trace.flush()
    if written == MOST:
        os._exit(0)


def report(kind: int, channel: int, entry: Any) -> Any:
    frame: FrameType | None = sys._getframe(1)
    while frame and frame.f_code.co_filename != PATH:
        frame = frame.f_back
    if frame:
        record(kind, channel, frame.f_lineno, [entry])
    return entry


class Deque(collections.deque[Any]):
    def __init__(self, entries: Iterable[Any] = (), maxlen: int | None = None) -> None:
        super().__init__((), maxlen)
        self.extend(entries)

    def append(self, entry: Any) -> None:
        super().append(report(PUSH, QUEUE, entry))

    def appendleft(self, entry: Any) -> None:
        super().appendleft(report(PUSH, QUEUE, entry))

    def extend(self, entries: Iterable[Any]) -> None:
        for entry in entries:
            self.append(entry)

    def popleft(self) -> Any:
        return report(TAKE, QUEUE, super().popleft())

    def pop(self) -> Any:  # type: ignore[override, unused-ignore]
        return report(TAKE, QUEUE, super().pop())


def watch_queues() -> None:
    push: Callable[[Any, Any], None] = heapq.heappush
    pop: Callable[[Any], Any] = heapq.heappop
    vars(heapq)["heappush"] = lambda heap, entry: push(heap, report(PUSH, HEAP, entry))
    vars(heapq)["heappop"] = lambda heap: report(TAKE, HEAP, pop(heap))
    vars(collections)["deque"] = Deque


def watch_calls(tree: ast.AST) -> None:
    """The channel of a function that calls itself is the line of its `def`."""
    channels: dict[tuple[str, int], int] = {}
    for function in ast.walk(tree):
        if isinstance(function, ast.FunctionDef):
            called = [call.func for call in ast.walk(function) if isinstance(call, ast.Call)]
            if function.name in [getattr(it, "id", getattr(it, "attr", "")) for it in called]:
                first = min([function.lineno, *(it.lineno for it in function.decorator_list)])
                channels[function.name, first] = function.lineno

    def on_event(frame: FrameType, event: str, _: object) -> None:
        code = frame.f_code
        channel = channels.get((code.co_name, code.co_firstlineno))
        if channel and event == "call":
            values = frame.f_locals
            record(CALL, channel, channel, [values.get(it) for it in code.co_varnames[: code.co_argcount]])
        elif channel and event == "return":
            record(RETURN, channel, frame.f_lineno, [])

    if channels:
        import threading

        threading.setprofile(on_event)
        sys.setprofile(on_event)


with open(PATH, encoding="utf-8") as source:
    program = ast.parse(source.read(), PATH)
watch_queues()
watch_calls(program)
exec(compile(program, PATH, "exec"), {"__name__": "__main__", "__file__": PATH})  # noqa: S102
