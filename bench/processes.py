"""Runs programs under a time limit, and measures them from outside."""

import contextlib
import os
import resource
import signal
import subprocess
import threading
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

Command = Sequence[str | Path]
# A run is repeated, and the best time counts, since noise only ever adds. In a virtual machine the first use of much
# memory can take longer than the run.
LEAST_REPEATS = 3
MOST_REPEATS = 10
SECONDS_TO_REPEAT = 2.5


class RunFailed(Exception):
    """A run gave no figure that can be trusted."""


@dataclass(frozen=True)
class Timing:
    seconds: float
    peak_bytes: int
    output: str


@dataclass(frozen=True)
class Processes:
    scratch: Path
    timeout: float
    use_cpu_time: bool

    @contextlib.contextmanager
    def running(self, command: Command, stdin: int = subprocess.DEVNULL) -> Iterator["subprocess.Popen[bytes]"]:
        """Starts a program whose output the caller reads. It must end well and in time."""
        messages = self.scratch / "messages"
        with messages.open("wb") as stderr:
            try:
                process = subprocess.Popen(
                    command, stdin=stdin, stdout=subprocess.PIPE, stderr=stderr, start_new_session=True
                )
            except OSError as error:
                raise RunFailed(f"cannot start {command[0]}: {error.strerror}") from error

        def stop() -> None:
            if process.poll() is None:
                os.killpg(process.pid, signal.SIGKILL)

        deadline = time.monotonic() + self.timeout
        watchdog = threading.Timer(self.timeout, stop)
        watchdog.start()
        with process:
            try:
                yield process
                process.wait()
            finally:
                watchdog.cancel()
                stop()
        if process.returncode != 0:
            if time.monotonic() >= deadline:
                raise RunFailed(f"took over {self.timeout:g} s")
            first_message = messages.read_text(encoding="utf-8", errors="replace").strip().partition("\n")[0]
            raise RunFailed(f"status {process.returncode}: {first_message}")

    def once(self, command: Command) -> tuple[float, str]:
        """The seconds that the whole process took, and its output."""
        start = self._clock()
        with self.running(command) as process:
            output, _ = process.communicate()
        return self._clock() - start, output.decode(errors="replace")

    def best_seconds(self, command: Command, known: Sequence[float] = ()) -> float:
        times = list(known)
        while len(times) < LEAST_REPEATS or (len(times) < MOST_REPEATS and sum(times) < SECONDS_TO_REPEAT):
            times.append(self.once(command)[0])
        return min(times)

    def measure(self, command: Command) -> Timing:
        # A child of this process would inherit its peak memory, so GNU time stands between them.
        peak = self.scratch / "peak"
        seconds, output = self.once(["time", "--format=%M", f"--output={peak}", *command])
        return Timing(self.best_seconds(command, [seconds]), 1024 * int(peak.read_text(encoding="utf-8")), output)

    def count_lines(self, command: Command) -> int:
        """Of an output that may be too long to keep."""
        total = 0
        with self.running(command) as process:
            assert process.stdout
            while chunk := process.stdout.read(1 << 20):
                total += chunk.count(b"\n")
        return total

    def sample_memory(self, command: Command) -> list[tuple[float, int]]:
        """Seconds since the start and resident bytes, every few milliseconds, of a program that prints nothing."""
        samples = []
        start = time.perf_counter()
        with self.running(command) as process:
            while process.poll() is None:
                pages = int(Path(f"/proc/{process.pid}/statm").read_text(encoding="utf-8").split()[1])
                samples.append((time.perf_counter() - start, pages * resource.getpagesize()))
                time.sleep(0.005)
        return samples

    def _clock(self) -> float:
        if not self.use_cpu_time:
            return time.perf_counter()
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime


def limit_memory() -> None:
    """Makes a runaway model fail by itself before it exhausts the machine."""
    half = os.sysconf("SC_PHYS_PAGES") * resource.getpagesize() // 2
    soft, hard = resource.getrlimit(resource.RLIMIT_DATA)
    if soft == resource.RLIM_INFINITY:
        resource.setrlimit(resource.RLIMIT_DATA, (half, hard))
