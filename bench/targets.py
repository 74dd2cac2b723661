"""Figures that have a bound which must hold, and a goal; and those of compiling and running."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, partial

from contestants import Brahms, Run, clips_twin, cpp_twin, simpy_twin
from model_family import BENCH, Family
from processes import Processes
from shapes import SHAPES
from workloads import WORKLOADS

Figure = tuple[float, str]  # a value, and what it was worked out from
Twin = Callable[[Processes, str, int, int, Run], float]
CLERKS = WORKLOADS["clerks"]
MILLION = 1_000_000


@dataclass(frozen=True)
class Bounds:
    must: float
    goal: float
    at_least: bool = False

    def verdict(self, value: float) -> str:
        sign = -1 if self.at_least else 1
        if sign * value <= sign * self.goal:
            return "goal met"
        return "must met" if sign * value <= sign * self.must else "MISSED"


@dataclass(frozen=True)
class Target:
    label: str
    bounds: Bounds | None
    measure: Callable[[], Figure]


GROWTH = Bounds(15, 10)


def peers(brahms: Brahms, workloads: list[Family]) -> Iterator[Target]:
    def race(family: Family, twin: Twin, rounds: int) -> tuple[float, float, str]:
        ours = brahms.run(brahms.model(family, family.size, rounds))
        theirs = twin(brahms.processes, family.name, family.size, rounds, ours)
        return ours.seconds, theirs, f"{ours.seconds:.3f} s and {theirs:.3f} s for {ours.workframes:,} firings"

    def time_over(family: Family, twin: Twin, rounds: int) -> Figure:
        ours, theirs, basis = race(family, twin, rounds)
        return ours / theirs, basis

    def speed_over(family: Family, twin: Twin, rounds: int) -> Figure:
        ours, theirs, basis = race(family, twin, rounds)
        return theirs / ours, basis

    rows: list[tuple[str, str, Bounds | None, Callable[[Family, Twin, int], Figure], Twin, int]] = [
        ("clerks", "our time over the C++ twin's", Bounds(1, 0.5), time_over, cpp_twin, 500),
        ("clerks", "speed over SimPy's", Bounds(20, 70, at_least=True), speed_over, simpy_twin, 300),
        ("bell", "our time over the C++ twin's", None, time_over, cpp_twin, 500),
        ("bell", "speed over SimPy's", None, speed_over, simpy_twin, 300),
        ("tickets", "speed over CLIPS's", Bounds(5, 20, at_least=True), speed_over, clips_twin, 100),
    ]
    for name, label, bounds, ratio, twin, rounds in rows:
        if WORKLOADS[name] in workloads:
            yield Target(f"{name}: {label}", bounds, partial(ratio, WORKLOADS[name], twin, rounds))


def events(brahms: Brahms, workloads: list[Family]) -> Iterator[Target]:
    @cache
    def nanoseconds(family: Family) -> float:
        model = brahms.model(family, family.size, 10 * family.rounds)
        return 1e9 * brahms.run(model).seconds / brahms.events(model)

    def over_clerks(family: Family) -> Figure:
        basis = f"{nanoseconds(family):.1f} ns and {nanoseconds(CLERKS):.1f} ns"
        return nanoseconds(family) / nanoseconds(CLERKS), basis

    for family in workloads:
        if family != CLERKS:
            yield Target(f"{family.name}: time per event over clerks'", Bounds(5, 2), partial(over_clerks, family))


def scaling(brahms: Brahms, workloads: list[Family]) -> Iterator[Target]:
    def growth(family: Family, before: tuple[int, int], after: tuple[int, int]) -> Figure:
        small, large = (brahms.run(brahms.model(family, *shape)).seconds for shape in (before, after))
        return large / small, f"{large:.3f} s for {after[0]:,} x {after[1]} and {small:.3f} s"

    for family in workloads:
        name, size, rounds = family.name, family.size, family.rounds
        steps = {
            f"from {size // 10:,} to {size:,}": ((size // 10, 10 * rounds), (size, 10 * rounds)),
            f"from {size:,} to {10 * size:,}": ((size, rounds), (10 * size, rounds)),
            f"from {10 * size:,} to {100 * size:,}": ((10 * size, rounds), (100 * size, rounds)),
            "at 10 times the rounds": ((size, rounds), (size, 10 * rounds)),
        }
        for label, (before, after) in steps.items():
            yield Target(f"{name}: time {label}", GROWTH, partial(growth, family, before, after))


def memory(brahms: Brahms, workloads: list[Family]) -> Iterator[Target]:
    factory = WORKLOADS["factory"]

    def per_clerk() -> Figure:
        running, peak = brahms.memory_while_running(brahms.model(CLERKS, MILLION, 10))
        return running / MILLION, f"the whole process; {peak / MILLION:,.0f} with compiling"

    def factory_growth(times: int) -> Figure:
        models = (brahms.model(factory, factory.size, n * factory.rounds) for n in (1, times))
        short, long = (brahms.run(model).peak_bytes for model in models)
        return long / short, f"{long / 1e6:.1f} MB and {short / 1e6:.1f} MB"

    if CLERKS in workloads:
        yield Target("a million clerks: bytes each while running", Bounds(1024, 300), per_clerk)
    if factory in workloads:
        # Flat, but for huge pages: where they happen to begin moves the peak by a tenth from run to run.
        for times in (10, 100):
            yield Target(
                f"factory: memory at {times} times the rounds", Bounds(1.15, 1.15), partial(factory_growth, times)
            )


def line_targets(
    label: str, bounds: Bounds | None, timed: Callable[[int], tuple[int, float]], size: int
) -> Iterator[Target]:
    """How fast a command goes through source. `timed` gives the lines and the seconds for a model of some size."""

    def rate() -> Figure:
        lines, seconds = timed(size)
        return lines / seconds, f"{lines:,} lines in {seconds:.3f} s"

    def growth() -> Figure:
        small, large = timed(size // 10)[1], timed(size)[1]
        return large / small, f"{large:.3f} s and {small:.3f} s"

    yield Target(f"{label}: lines a second", bounds, rate)
    yield Target(f"{label}: time at 10 times the lines", GROWTH, growth)


def compiling(brahms: Brahms, _workloads: list[Family]) -> Iterator[Target]:
    @cache
    def timed(family: Family, command: str, size: int) -> tuple[int, float]:
        model = brahms.model(family, size, 10)
        seconds = brahms.processes.best_seconds([brahms.program, *command.split(), model])
        return model.read_bytes().count(b"\n"), seconds

    lines_a_second = Bounds(500_000, 2_000_000, at_least=True)
    for what, family, size in (("agents", CLERKS, MILLION), ("rules", SHAPES["departments"], 10_000)):
        for doing, command in (("compiling", "check"), ("compiling and starting", "run --until 0")):
            yield from line_targets(f"{doing} {what}", lines_a_second, partial(timed, family, command), size)


def startup(brahms: Brahms, _workloads: list[Family]) -> Iterator[Target]:
    def milliseconds() -> Figure:
        ours = brahms.processes.best_seconds([brahms.program, "run", brahms.model(CLERKS, 1, 1)])
        return 1000 * ours, f"a program that does nothing takes {1000 * brahms.processes.best_seconds(['true']):.2f}"

    yield Target("one agent: milliseconds", None, milliseconds)


def trace(brahms: Brahms, _workloads: list[Family]) -> Iterator[Target]:
    def slowdown() -> Figure:
        model = brahms.model(CLERKS, CLERKS.size, CLERKS.rounds)
        file = brahms.processes.scratch / "trace.tsv"
        seconds = brahms.processes.best_seconds([brahms.program, "run", model, "--trace", file])
        text = file.read_bytes()
        nanoseconds = 1e9 * seconds / text.count(b"\n")
        basis = f"{seconds:.3f} s, {nanoseconds:.1f} ns an event, {len(text) / seconds / 1e6:.0f} MB/s"
        return seconds / brahms.run(model).seconds, basis

    yield Target("clerks: time with --trace to a file over without", None, slowdown)


def java(brahms: Brahms, _workloads: list[Family]) -> Iterator[Target]:
    processes = brahms.processes
    calls = 10 * MILLION

    @cache
    def seconds(kind: str, count: int) -> float:
        classes = processes.scratch / "classes"
        if not classes.exists():
            jar = processes.once([brahms.program, "java-classpath"])[1].strip()
            processes.once(["javac", "-cp", jar, "-d", classes, BENCH / "java/Empty.java"])
        model = processes.scratch / f"calls-{kind}-{count}.b"
        activity = 'java act() { class: "Empty";' if kind == "java" else "primitive_activity act() {"
        model.write_text(
            f"agent Caller {{ activities: {activity} max_duration: 1; }}\n"
            "  workframes: workframe call { repeat: true; do { act(); } } }\n",
            encoding="utf-8",
        )
        return processes.best_seconds([brahms.program, "run", model, "--class-path", classes, "--until", str(count)])

    def rate() -> Figure:
        return calls / seconds("java", calls), f"{seconds('java', calls):.2f} s for {calls:,} calls, start included"

    def slowdown() -> Figure:
        plain = seconds("primitive", calls)
        return seconds("java", calls) / plain, f"{plain:.2f} s for the primitive activity"

    yield Target("empty Java activity: calls a second", Bounds(MILLION, MILLION, at_least=True), rate)
    yield Target("empty Java activity: time over a primitive one's", None, slowdown)
    yield Target("one Java call: milliseconds", None, lambda: (1000 * seconds("java", 1), "the whole process"))


PARTS = (peers, events, scaling, memory, compiling, startup, trace, java)
