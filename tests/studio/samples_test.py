import re

from selenium.webdriver.common.keys import Keys

from case import TONE, StudioCase

SPY_ON_SPEAKERS = """
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function () {
        window.played = [...this.buffer.getChannelData(0)];
        start.call(this);
    };"""


class SamplesTest(StudioCase):
    view = "Samples"

    def test_note_size_and_levels(self) -> None:
        self.drop("tone.wav", TONE.format("wav"))
        self.studio.set("note", "F#2")
        self.studio.set("boost", "6")
        self.studio.set("dither")
        self.assert_native("wav2amiga tone.wav -n F#2 --boost 6 --dither -o tone.8svx")
        self.studio.set("max-size", "4k")
        self.studio.set("output", ".raw")
        self.assertIn(len(self.assert_native()["tone.raw"]), range(3800, 4097))

    def test_packed_recordings(self) -> None:
        for ending in ("flac", "ogg"):
            with self.subTest(ending):
                self.drop(f"tone.{ending}", TONE.format(ending))
                self.assert_native(f"wav2amiga tone.{ending}")

    def test_loop_points_follow_the_pointer_and_the_keys(self) -> None:
        self.drop("tone.wav", TONE.format("wav"))
        self.assert_done()
        width = self.studio.find(".recording .lane").size["width"]
        self.studio.drag(self.studio.find(".loop-start"), -width // 4, 0)
        self.studio.find(".loop-end").send_keys(Keys.SHIFT, Keys.RIGHT)
        self.assert_native()
        start, end = map(float, re.findall(r"--loop-\w+ (\S+)", self.studio.command_line()))
        self.assertAlmostEqual(start, 0.15, delta=0.002)
        self.assertAlmostEqual(end, 0.462, delta=0.001)
        self.studio.set("loop", "pingpong")
        self.assert_native()

    def test_what_plays_is_the_commands_preview(self) -> None:
        self.drop("tone.wav", TONE.format("wav"))
        self.studio.set("note", "C-1")
        self.assert_done()
        self.studio.script(SPY_ON_SPEAKERS)
        self.studio.click("Play")
        made = self.native("wav2amiga tone.wav -n C-1 --preview p.wav && sox p.wav p.s16", {})
        due, played = memoryview(made["p.s16"]).cast("h"), self.studio.script("return played")
        self.assertEqual(len(played), len(due))
        self.assertLess(max(abs(a * 32768 - b) for a, b in zip(played, due)), 2)

    def test_a_long_recording_can_be_cut_until_it_fits(self) -> None:
        self.drop("long.wav", "sox -R -n -r 8000 -b 16 out.wav synth 5 sine 300 && cat out.wav")
        self.assert_refused("over ProTracker's 65534")
        self.studio.drag(self.studio.find(".marker.end"), -800, 0)
        self.assert_native()
