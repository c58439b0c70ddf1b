import json

from selenium.webdriver.common.keys import Keys

from browser import wait_until
from case import PLANET, StudioCase

# As an editor on Windows might save it.
FLIGHT = r"""printf '\357\273\277{ // a test\r
  "channels": ["u", "v", "size"], "scale": 16,\r
  "keys": [{"frame": 0, "u": 10, "v": 20, "size": 1}, /* fast */\r
           {"frame": 30, "u": 100, "v": 50.5, "size": 2},],\r\n}'"""


class PathsTest(StudioCase):
    view = "Paths"

    def test_keys_are_dragged_over_a_dropped_picture(self) -> None:
        self.drop("planet.png", PLANET.format(300, 240))
        self.assert_done()
        zoom = self.studio.find(".backdrop").size["width"] / 300
        self.assertEqual(zoom, 2)
        self.studio.drag(self.studio.all(".key")[1], 40, 80)
        self.studio.all(".key-time")[1].send_keys(Keys.LEFT)
        self.studio.all(".key")[3].send_keys(Keys.DELETE)
        self.studio.set("symbols", ".i")
        keys = json.loads(self.assert_native()["path.json"])["keys"]
        self.assertEqual(keys[1], {"frame": 49, "x": 170, "y": 70})
        self.assertEqual([key["frame"] for key in keys], [0, 49, 100, 200])

    def test_a_dropped_path_keeps_what_the_view_does_not_edit(self) -> None:
        self.drop("flight.json", FLIGHT)
        self.studio.set("baked")
        self.assert_done()
        self.assertEqual(self.assert_native()["flight.raw"],
                         self.native("motion-table flight.json --baked -o x.raw", {})["x.raw"])
        self.studio.find(".key").send_keys(Keys.DOWN)
        self.studio.click("Add")
        keys = json.loads(self.assert_native()["flight.json"])["keys"]
        self.assertEqual(keys[0], {"frame": 0, "u": 10, "v": 21, "size": 1})
        self.assertEqual(keys[1]["frame"], 15)

        self.drop("bad.json", """echo '{"keys": [{"frame": 0, "x": 1}]}'""")
        self.assert_refused("motion-table: bad.json: line 1")
        self.assertEqual(len(self.studio.all(".key")), 3)

    def test_playback_passes_through_the_keys(self) -> None:
        self.assert_done()
        self.studio.find("[aria-label=Time]").send_keys(Keys.RIGHT * 50)
        ball, key = self.studio.find(".ball"), self.studio.all(".key")[1]
        self.assertEqual(ball.get_attribute("style"), key.get_attribute("style"))
        self.studio.click("Play")
        wait_until(lambda: self.studio.find(".counter").text != "50")
        self.studio.click("Stop")
        self.assertNotEqual(ball.get_attribute("style"), key.get_attribute("style"))
