"""timings.py PICTURE prints how soon the studio shows a change, beside the native command."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from case import PAGE, shared_studio

RUNS = 3
MODES = ("colors=32", "colors=16 dither=bayer", "mode=ehb", "mode=ham6", "colors=16 sliced=",
         "colors=256", "mode=ham8")

# Both times run from a step of a slider until the canvas has been painted.
TIME_A_CHANGE = """
    const done = arguments[0], times = [], began = performance.now();
    const slider = document.querySelector('[data-option=brightness] [type=range]');
    const caption = document.querySelector('.result figcaption');
    new MutationObserver((_, observer) => {
        times.push((performance.now() - began) / 1000);
        if (caption.textContent !== 'draft') {
            observer.disconnect();
            done(times);
        }
    }).observe(caption, {childList: true});
    slider.stepUp();
    slider.dispatchEvent(new Event('input'));"""


def native_seconds(line: str, folder: str, threads: int) -> float:
    began = time.monotonic()
    subprocess.run(line, shell=True, cwd=folder, check=True, stderr=subprocess.DEVNULL,
                   env=os.environ | {"OMP_NUM_THREADS": str(threads)})
    return time.monotonic() - began


def measure(mode: str, picture: Path, cores: int) -> None:
    studio, rows = shared_studio(), []
    studio.load()
    studio.drop(picture)
    for setting in mode.split():
        studio.set(*setting.split("="))
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, picture.name).symlink_to(picture)
        for _ in range(RUNS):
            studio.wait()
            time.sleep(0.3)  # or the step would count as part of a drag
            first, final = studio.driver.execute_async_script(TIME_A_CHANGE)
            line = studio.command_line()
            rows.append((first, final, native_seconds(line, folder, 1),
                         native_seconds(line, folder, cores)))
    first, final, one, every = map(statistics.median, zip(*rows))
    print(f"{mode:24}{first:9.2f}{final:9.2f}{one:11.2f}{final / one:7.1f}"
          f"{every:11.2f}{final / every:7.1f}", flush=True)


def main(picture: Path) -> None:
    cores = len(os.sched_getaffinity(0))
    print(f"studio.html: {PAGE.stat().st_size} bytes. Seconds from a change, medians of {RUNS}:")
    print(f"{'settings':24}{'first':>9}{'final':>9}{'1 thread':>11}{'ratio':>7}"
          f"{f'{cores} threads':>11}{'ratio':>7}")
    for mode in MODES:
        measure(mode, picture, cores)


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
