"""Models that each press on one place where a simulator may turn slow."""

import math
import random
import re
from collections.abc import Callable

from model_family import Family, Lines, agent, building, instance, rules
from workloads import block_length, commuter, street_grid


def crowd(size: int, rounds: int) -> Lines:
    """Agents all start in one area."""
    yield rules("clerks", rounds=rounds)
    yield building("Hall")
    for i in range(size):
        yield agent(f"C{i}", "Clerk", location="Hall", pace=60 + i % 60)


def _guest(number: int, group: str, **beliefs: object) -> Lines:
    home = f"H{number}"
    yield building(home)
    yield agent(f"G{number}", group, location=home, home=home, walk=1 + number % 600, **beliefs)


def gathering(size: int, rounds: int) -> Lines:
    """Agents crowd into one area and leave again. No frame reads where the others are."""
    yield rules("gathering", rounds=rounds)
    for i in range(size):
        yield from _guest(i, "Guest")


def lecture(size: int, rounds: int) -> Lines:
    """A gathering at which everyone looks out for the same agent."""
    yield rules("gathering", rounds=rounds)
    yield rules("lecture")
    for i in range(size):
        yield from _guest(i, "Listener")


def meeting(size: int, rounds: int) -> Lines:
    """A gathering at which each agent looks out for a friend, so that beliefs about others' places matter."""
    yield rules("gathering", rounds=rounds)
    yield rules("meeting")
    for i in range(size):
        yield from _guest(i, "Friend", friend=f"G{(i + 1) % size}")


def gossip(size: int, rounds: int) -> Lines:
    """Each agent keeps calling one other, far from it in the model, who thinks about what it hears."""
    yield rules("gossip", rounds=rounds)
    for i in range(size):
        yield agent(f"G{i}", "Gossip", friend=f"G{(i * 7919 + 1) % size}", pace=20 + i * 13 % 70)


def routines(size: int, rounds: int) -> Lines:
    """Agents enter, again and again, a composite with a hundred frames of which one applies."""
    yield "group Worker {\n  attributes: public int done; public int task;\n  initial_beliefs: (current.done = 0);"
    yield "  activities:\n    primitive_activity work() { max_duration: 5; }\n    composite_activity shift() { workframes:"
    yield from (f"      workframe task{i} {{ when((current.task = {i})) do {{ work(); }} }}" for i in range(100))
    yield f"    }}\n  workframes: workframe day {{ repeat: true; when((current.done < {rounds}))"
    yield "    do { shift(); conclude((current.done = current.done + 1), fc: 0); } }\n}"
    for i in range(size):
        yield agent(f"W{i}", "Worker", task=i % 100)


def _soloist(attributes: list[str], steps: list[tuple[str, list[str]]]) -> Lines:
    """One agent with counters that start at 0, and a one-second workframe for each guard and its conclusions."""
    yield "agent Soloist {\n  attributes:"
    yield from (f"    public int {name};" for name in attributes)
    yield "  initial_beliefs:"
    yield from (f"    (current.{name} = 0);" for name in attributes)
    yield "  activities:\n    primitive_activity work() { max_duration: 1; }\n  workframes:"
    for i, (guard, conclusions) in enumerate(steps):
        body = " ".join(f"conclude(({conclusion}), fc:0);" for conclusion in conclusions)
        yield f"    workframe step{i} {{ repeat: true; when({guard}) do {{ work(); {body} }} }}"
    yield "}"


def frames(size: int, rounds: int) -> Lines:
    """One agent has a ring of frames, and each attribute is read by two of them."""
    guards = [f"(current.c0 = current.c{size - 1}) and (current.c0 < {rounds})"]
    guards += [f"(current.c{i} < current.c{i - 1})" for i in range(1, size)]
    steps = [(guard, [f"current.c{i} = current.c{i} + 1"]) for i, guard in enumerate(guards)]
    return _soloist([f"c{i}" for i in range(size)], steps)


def states(size: int, rounds: int) -> Lines:
    """One agent has a frame for each value of one attribute, so that a change turns one off and one on."""
    steps = [
        (f"(current.state = 0) and (current.laps < {rounds})", ["current.laps = current.laps + 1", "current.state = 1"])
    ]
    steps += [(f"(current.state = {i})", [f"current.state = {(i + 1) % size}"]) for i in range(1, size)]
    return _soloist(["state", "laps"], steps)


def joins(size: int, rounds: int) -> Lines:
    """A three-way join of orders, customers and depots over facts, which changes at both ends."""
    customers, depots = 1 + size // 10, 1 + size // 100
    yield rules("joins", rounds=rounds)
    for i in range(depots):
        yield instance(f"D{i}", "Depot", region=i)
    for i in range(customers):
        yield instance(f"C{i}", "Customer", region=i % depots, next=f"C{(i + 1) % customers}")
    for i in range(size):
        yield instance(f"O{i}", "Order", customer=f"C{i * 7 % customers}")


def triangles(size: int, rounds: int) -> Lines:
    """A three-way join over a believed relation. Accounts pay round in threes, and each pays `rounds` later ones."""
    yield rules("triangles")
    for i in range(size):
        yield instance(f"A{i}", "Account")
    yield "agent Ada memberof Auditor {\n  initial_beliefs:"
    for i in range(size):
        payees = [i - i % 3 + (i + 1) % 3] + [i + 3 * step for step in range(1, rounds + 1)]
        yield from (f"    (A{i} pays A{payee});" for payee in payees if payee < size)
    yield "}"


def negation(size: int, rounds: int) -> Lines:
    """An agent picks the first part that it has not checked in this pass: `not` over a large class."""
    yield rules("negation", rounds=rounds)
    for i in range(size):
        yield instance(f"P{i}", "Part")


def backlog(size: int, rounds: int) -> Lines:
    """A `foreach` has an instance waiting for every letter."""
    yield rules("backlog", rounds=rounds)
    for i in range(size):
        yield instance(f"L{i}", "Letter")


def _panel(buttons: int, lamps: int, rounds: int) -> Lines:
    yield rules("watchers", rounds=rounds)
    for i in range(buttons):
        yield instance(f"B{i}", "Button", next=f"B{(i + 1) % buttons}")
    for i in range(lamps):
        yield instance(f"L{i}", "Lamp", button=f"B{i % buttons}")


def watchers(size: int, rounds: int) -> Lines:
    """Factframe objects each watch a fact of their own, and one fact changes at a time."""
    return _panel(size, size, rounds)


def audience(size: int, rounds: int) -> Lines:
    """Factframe objects all watch the same fact."""
    return _panel(1, size, rounds)


def sensors(size: int, rounds: int) -> Lines:
    """Five guards have a `<Sensor>` detectable, and stop while any one of many sensors is tripped."""
    yield rules("sensors", rounds=rounds)
    for i in range(5):
        yield agent(f"G{i}", "Guard")
    for i in range(size):
        yield instance(f"S{i}", "Sensor", next=f"S{(i + 1) % size}")


def _scattered_trips(side: int, rounds: int, length: Callable[[int, int], int | None]) -> Lines:
    yield rules("commute", rounds=rounds)
    yield from street_grid(side, length)
    areas = side * side
    chance = random.Random(0)  # of its methods, only random() gives the same numbers in every Python version
    for i in range(areas // 10):
        yield commuter(i, int(chance.random() * areas), int(chance.random() * areas))


def grid(size: int, rounds: int) -> Lines:
    """A street grid of many areas. One agent for every ten areas travels between two that are drawn by chance."""
    return _scattered_trips(math.isqrt(size - 1) + 1, rounds, block_length)


def roads(size: int, rounds: int) -> Lines:
    """Those trips on a map with main roads, motorways and gaps in the side streets."""
    side = math.isqrt(size - 1) + 1
    chance = random.Random(1)

    def length(one: int, other: int) -> int | None:
        across = other == one + 1
        street = one // side if across else one % side
        if street % 8 == 0:
            return block_length(one, other) // (5 if street % 64 == 0 else 2)
        return block_length(one, other) if across or chance.random() < 0.4 else None

    return _scattered_trips(side, rounds, length)


def interruptions(size: int, _rounds: int) -> Lines:
    """One long, nested piece of work is interrupted `size` times."""
    yield rules("interruptions", size=size)


def timescales(size: int, rounds: int) -> Lines:
    """Durations range from one second to four years."""
    yield rules("clerks", rounds=rounds)
    for i in range(size):
        scale = 2 ** (i % 27)
        yield agent(f"C{i}", "Clerk", pace=scale + i * 7919 % scale)


def pool(size: int, rounds: int) -> Lines:
    """Robots, one for every ten jobs, compete for the same jobs."""
    yield rules("pool", rounds=rounds)
    for i in range(size // 10):
        yield instance(f"R{i}", "Robot")
    for i in range(size):
        yield instance(f"J{i}", "Job")


def departments(size: int, rounds: int) -> Lines:
    """Many groups and classes with few members: the rules of `factory`, once for each department."""
    text = rules("factory", rounds=rounds)
    for i in range(size):
        yield re.sub(r"\b(Part|Packer|Maker)\b", rf"\g<1>{i}", text)
        yield agent(f"P{i}", f"Packer{i}")
        yield agent(f"M{i}", f"Maker{i}", next=f"P{i}")


# Each is also timed at a tenth of this size.
SHAPES = {
    family.name: family
    for family in (
        Family(crowd, 10_000, 50),
        Family(gathering, 10_000, 1, countable=False),
        Family(lecture, 10_000, 1, countable=False),
        Family(meeting, 2_000, 1),
        Family(gossip, 100_000, 10),
        Family(routines, 1_000, 100),
        Family(frames, 500, 2_000),
        Family(states, 500, 2_000),
        Family(joins, 10_000, 10),
        Family(triangles, 30_000, 4),
        Family(negation, 50_000, 10),
        Family(backlog, 100_000, 5),
        Family(watchers, 10_000, 30),
        Family(audience, 10_000, 50),
        Family(sensors, 10_000, 5),
        Family(grid, 100_000, 1),
        Family(roads, 100_000, 1),
        Family(interruptions, 1_000_000, 1),
        Family(timescales, 10_000, 100),
        Family(pool, 10_000, 20),
        Family(departments, 2_000, 20),
    )
}
