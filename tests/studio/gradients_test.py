from selenium.webdriver.common.keys import Keys

from case import StudioCase


class GradientsTest(StudioCase):
    view = "Gradients"

    def test_stops_are_dragged_added_coloured_and_removed(self) -> None:
        self.assert_done()
        zoom = self.studio.find(".rail").size["height"] // 256
        self.studio.drag(self.studio.all(".stop")[1], 0, -30 * zoom)
        self.studio.click("Add")
        self.studio.type(self.studio.find(".color-editor .number"), "0f8")
        self.studio.all(".stop")[5].send_keys(Keys.DELETE, Keys.UP)
        stops = "0:013,40:427,85:0f8,130:c47,175:fb5,254:012"
        self.assert_native(f"palette-gradient {stops} -n 256 --copper 44 -o gradient.s")
        self.assertEqual(self.studio.canvas_pixels(".screen canvas")[85 * 320 * 3:][:3],
                         b"\x00\xff\x88")
        for option, value in (("space", "oklch"), ("chipset", "aga"), ("space", "linear")):
            self.studio.set(option, value)
            self.assert_native()

    def test_a_painted_strip(self) -> None:
        self.drop("strip.png", "pgmramp -tb 8 100 | pgmtoppm navy-orange | pnmtopng")
        self.studio.set("lines", "200")
        self.studio.set("output", ".raw")
        self.assert_native("palette-gradient strip.png -n 200 --copper 44 -o strip.raw")
        self.studio.click("Back to stops")
        self.assertIn("gradient.raw", self.assert_native())
