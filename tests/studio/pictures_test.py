import json

from selenium.webdriver.common.keys import Keys

from case import PLANET, StudioCase, shell

SMALL = PLANET.format(96, 64)


class PicturesTest(StudioCase):
    def test_a_screen_with_its_palette_and_symbols(self) -> None:
        self.drop("planet.png", PLANET.format(320, 256))
        for option, value in (("colors", "16"), ("gamma", "1.3"), ("brightness", "-0.05"),
                              ("output", ".raw"), ("palette-out", ".pal"), ("symbols", ".i"),
                              ("interleaved", "")):
            self.studio.set(option, value)
        line = "amiga-convert planet.png -c16 --gamma 1.3 --brightness=-0.05 --interleaved"
        self.assert_native(f"{line} -o planet.raw --palette-out planet.pal --symbols planet.i")

        made = self.native(f"{line} -o x.raw --preview x.png --report x.json && "
                           "pngtopnm x.png | ppmtoppm >x.ppm", {})
        self.assertEqual(self.studio.canvas_pixels(".result canvas"), made["x.ppm"][-320 * 256 * 3:])
        self.assertEqual(self.studio.canvas_pixels(".source canvas"),
                         shell("pngtopnm planet.png", self.inputs)[-320 * 256 * 3:])
        self.assertEqual(self.studio.find("[data-figure=packed] b").text,
                         f"{json.loads(made['x.json'])['packed_bytes']:,}")

    def test_the_falcons_planes_and_16_bit_pixels(self) -> None:
        self.drop("planet.png", SMALL)
        self.studio.set("output", ".raw")
        for option, value, size in (("chipset", "falcon", 96 * 64), ("format", "rgb16", 2 * 96 * 64)):
            self.studio.set(option, value)
            self.assertEqual(len(self.assert_native()["planet.raw"]), size)

    def test_every_mode_and_kind_of_search(self) -> None:
        self.drop("planet.png", SMALL)
        self.studio.set("copper-out", ".s")
        results = set()
        steps = (("mode", "ehb"), ("mode", "ham6"), ("sliced", ""), ("mode", "ham8"),
                 ("sliced", ""), ("mode", "indexed"), ("colors", "128"), ("dither", "blue-noise"),
                 ("colors", "8"), ("sort", "hue"), ("resize", "70x50"), ("dither", "perceptual"),
                 ("max-packed", "400"))
        for option, value in steps:
            with self.subTest(option=option, value=value):
                self.studio.set(option, value)
                results.add(self.assert_native()["planet.iff"])
        self.assertEqual(len(results), len(steps))

    def test_kinds_of_file_that_browsers_read_differently_or_not_at_all(self) -> None:
        source = self.make("planet.png", SMALL)
        # The IFF comes last, since it has the name of the others' output.
        writers = {"jpg": "pnmtojpeg", "tif": "pamtotiff -lzw", "pcx": "ppmtopcx -24bit",
                   "webp": "cwebp -quiet -o - -- -", "iff": "ppmtoilbm -24force"}
        for ending, writer in writers.items():
            with self.subTest(ending):
                self.drop(f"planet.{ending}", f"pngtopnm {source} | {writer}")
                self.assert_native()
                self.assertIn(f"amiga-convert planet.{ending} ", self.studio.command_line())

    def test_locks_and_a_palette_file(self) -> None:
        self.drop("planet.png", SMALL)
        self.studio.set("colors", "8")
        self.studio.set("palette-out", ".pal")
        self.assert_done()
        self.studio.all(".swatches button")[3].click()
        self.studio.type(self.studio.find(".color-editor .number"), "#f0f")
        self.studio.find(".color-editor .green").send_keys(Keys.RIGHT)
        self.assertEqual(self.assert_native()["planet.pal"][6:8], b"\x0f\x1f")

        self.studio.click("Free all")
        self.studio.set("palette", str(self.make("greys.png", "pgmramp -lr 4 1 | pnmtopng")))
        self.assert_native("amiga-convert planet.png -c 8 --palette greys.png -o planet.iff "
                           "--palette-out planet.pal")

    def test_zooms_are_whole(self) -> None:
        self.drop("planet.png", SMALL)
        self.assert_done()
        fitted = self.studio.find(".result canvas").size
        self.assertEqual((fitted["width"] % 96, fitted["height"] % 64), (0, 0))
        self.assertGreater(fitted["width"], 96)
        self.studio.find("[aria-label=Zoom] [value='8×']").click()
        for pane in ("source", "result"):
            self.assertEqual(self.studio.find(f".{pane} canvas").size, {"width": 768, "height": 512})
