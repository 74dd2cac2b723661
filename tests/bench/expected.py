"""Each benchmark model's workframe count and end time, worked out from the language's rules without the engine."""

import heapq
import re
from collections import defaultdict

SIZE, ROUNDS = 70, 3
LONG_WORK = 1_000_000_000


def numbers(attribute, text):
    return [int(value) for value in re.findall(rf"\(current\.{attribute} = (\d+)\)", text)]


def paced(text):
    return SIZE * ROUNDS, ROUNDS * max(numbers("pace", text))


def one_at_a_time(seconds, count=SIZE * ROUNDS):
    return count, seconds * count


def shortest(neighbours, start, goal):
    seen, frontier = set(), [(0, start)]
    while True:
        length, area = heapq.heappop(frontier)
        if area == goal:
            return length
        if area not in seen:
            seen.add(area)
            for other, distance in neighbours[area]:
                heapq.heappush(frontier, (length + distance, other))


def commuters(text):
    neighbours = defaultdict(list)
    for one, other, distance in re.findall(r"area1: (\w+); area2: (\w+); distance: (\d+)", text):
        neighbours[one].append((other, int(distance)))
        neighbours[other].append((one, int(distance)))
    trips = re.findall(r"home = (\w+)\); \(current\.office = (\w+)\)", text)
    return len(trips) * ROUNDS, ROUNDS * 2 * (3600 + max(shortest(neighbours, *trip) for trip in trips))


def wards(text):
    """A visit takes 115 s, and each alarm up to the very end of a nurse's last visit adds an answer of 25 s."""
    workframes, end = 0, 0
    for gap in numbers("gap", text):
        answers = 0
        while answers < ROUNDS and gap + answers * (gap + 20) <= 115 * ROUNDS + 25 * answers:
            answers += 1
        workframes += ROUNDS + 5 * (3 * ROUNDS + answers)
        end = max(end, ROUNDS * (gap + 20), 115 * ROUNDS + 25 * answers)
    return workframes, end


def guests(text, greetings):
    return SIZE * ROUNDS + greetings, ROUNDS * (2 * max(numbers("walk", text)) + 3600)


# From a model's text to its workframes and its end time.
EXPECTED = {
    "clerks": paced,
    "bell": lambda text: ((SIZE + 1) * ROUNDS, 100 * ROUNDS + max(numbers("pace", text))),
    "tickets": lambda _: (SIZE * (ROUNDS + 1), 30 * ROUNDS * SIZE // 10),
    "commute": commuters,
    "alarms": wards,
    "factory": lambda _: (SIZE * ROUNDS, 10 * ROUNDS + 8),
    "crowd": paced,
    "gathering": lambda text: guests(text, greetings=0),
    "lecture": lambda text: guests(text, greetings=SIZE),
    "meeting": lambda text: guests(text, greetings=SIZE),
    "gossip": paced,
    "routines": lambda _: (2 * SIZE * ROUNDS, 5 * ROUNDS),
    "frames": lambda _: one_at_a_time(1),
    "states": lambda _: one_at_a_time(1),
    "joins": lambda _: one_at_a_time(5),
    "triangles": lambda _: one_at_a_time(5, count=3 * (SIZE // 3)),
    "negation": lambda _: ((SIZE + 1) * ROUNDS, 5 * SIZE * ROUNDS),
    "backlog": lambda _: one_at_a_time(5),
    "watchers": lambda _: (2 * SIZE * ROUNDS, 2 * SIZE * ROUNDS + 1),
    "audience": lambda _: ((SIZE + 1) * ROUNDS, 2 * ROUNDS + 1),
    "sensors": lambda _: (5 + SIZE * ROUNDS, LONG_WORK + 5 * SIZE * ROUNDS),
    "grid": commuters,
    "roads": commuters,
    "interruptions": lambda _: (2 + 2 * SIZE, LONG_WORK + 3 * SIZE),
    "timescales": paced,
    "pool": lambda _: (SIZE * ROUNDS, 10 * 10 * ROUNDS),
    "departments": lambda _: (2 * SIZE * ROUNDS, 10 * ROUNDS + 8),
}
