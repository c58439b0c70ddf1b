"""What the studio's tests share: one browser, inputs of their own, and the native commands."""

import atexit
import functools
import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from browser import Studio

BUILD = Path(os.environ.get("TRACKMILL_BUILD") or Path(__file__).parents[2] / "build").resolve()
PAGE = BUILD / "studio.html"
os.environ["PATH"] = f"{BUILD / 'bin'}:{os.environ['PATH']}"

PLANET = "ppmforge -quiet -seed 7 -stars 0 -width {0} -height {1} | pnmtopng -force"
TONE = "sox -R -n -b 16 -r 44100 -c 2 -t {0} out synth 0.6 saw 220 square 331 gain -8 && cat out"


@functools.cache
def shared_studio() -> Studio:
    studio = Studio(PAGE)
    atexit.register(studio.driver.quit)
    return studio


def shell(line: str, folder: Path) -> bytes:
    return subprocess.run(line, shell=True, cwd=folder, check=True, stdout=subprocess.PIPE,
                          stderr=subprocess.DEVNULL).stdout


class StudioCase(unittest.TestCase):
    view = "Pictures"

    def setUp(self) -> None:
        self.scratch = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.inputs = self.new_folder()
        self.studio = shared_studio()
        self.studio.load()
        self.studio.click(self.view)

    def tearDown(self) -> None:
        outside = [address for address in self.studio.requests()
                   if address != PAGE.as_uri() and not address.startswith(("blob:", "data:"))]
        self.assertEqual(outside, [])
        self.assertEqual(self.studio.errors(), [])

    def new_folder(self) -> Path:
        return Path(tempfile.mkdtemp(dir=self.scratch))

    def make(self, name: str, recipe: str) -> Path:
        """An input file, from what a shell line prints."""
        path = self.inputs / name
        path.write_bytes(shell(recipe, self.new_folder()))
        return path

    def drop(self, name: str, recipe: str) -> None:
        self.studio.drop(self.make(name, recipe))

    def assert_done(self) -> None:
        self.assertEqual(self.studio.wait(), "done", self.studio.message())

    def assert_refused(self, words: str) -> None:
        self.assertEqual(self.studio.wait(), "refused")
        self.assertIn(words, self.studio.message())

    def native(self, line: str, more_inputs: dict[str, bytes]) -> dict[str, bytes]:
        """The files that a shell line writes beside the inputs."""
        folder = self.new_folder()
        shutil.copytree(self.inputs, folder, dirs_exist_ok=True)
        for name, contents in more_inputs.items():
            (folder / name).write_bytes(contents)
        before = set(folder.iterdir())
        shell(line, folder)
        return {path.name: path.read_bytes() for path in set(folder.iterdir()) - before
                if path.is_file()}

    def assert_native(self, line: str = "") -> dict[str, bytes]:
        """The downloads are what the shown command line makes, and also what `line` makes."""
        self.assert_done()
        downloads = self.studio.download_all(self.new_folder())
        keys = {name: data for name, data in downloads.items() if name.endswith(".json")}
        self.assertGreater(len(downloads), len(keys))
        for each in filter(None, (self.studio.command_line(), line)):
            made = self.native(each, keys) | keys
            self.assertEqual(sorted(downloads), sorted(made), each)
            self.assertEqual([name for name in made if made[name] != downloads[name]], [], each)
        return downloads
