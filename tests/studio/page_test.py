"""What holds for the page as a whole."""

import json
import re

from selenium.webdriver.common.keys import Keys

from browser import HEIGHT, WIDTH, wait_until
from case import PAGE, PLANET, StudioCase, shell

SMALL = PLANET.format(48, 32)
VIEWS = {"Pictures": "amiga-convert", "Samples": "wav2amiga", "Gradients": "palette-gradient",
         "Paths": "motion-table"}


class PageTest(StudioCase):
    def test_the_file_is_small(self) -> None:
        self.assertLess(PAGE.stat().st_size, 4_000_000)

    def test_controls_have_the_choices_and_limits_of_the_tables(self) -> None:
        table = json.loads(shell("amiga-convert --describe json", self.inputs))
        options = {option["name"]: option for option in table["options"]}
        self.assertEqual([choice.text for choice in self.studio.all("[data-option=dither] option")],
                         ["(perceptual)", *options["dither"]["choices"]])
        for name in ("colors", "contrast", "brightness"):
            for key, limit in ((Keys.END, "most"), (Keys.HOME, "least")):
                self.studio.find(f"[data-option={name}] [type=range]").send_keys(key)
                self.studio.wait()
                self.assertIn(f"--{name} {options[name][limit]} ", self.studio.command_line())

    def test_bad_input_shows_the_message_and_loses_nothing(self) -> None:
        self.drop("planet.png", SMALL)
        self.studio.set("dither", "bayer")
        good, line = self.assert_native(), self.studio.command_line()
        for name, recipe in (("text.png", "echo words"), ("empty.png", "true"),
                             ("cut.png", f"{SMALL} | head -c 300")):
            self.drop(name, recipe)
            due = shell(f"amiga-convert {name} 2>&1 || true", self.inputs).decode().strip()
            self.assert_refused(due)
            self.assertEqual(self.studio.command_line(), line)
        self.assertEqual(self.studio.download_all(self.new_folder()), good)

        self.studio.set("colors", "many")
        self.assert_refused('--colors: "many" is not a whole number from 2 to 256')
        self.assertFalse(self.studio.find(".downloads button").is_enabled())
        self.studio.find("[data-option=colors] .reset").click()
        self.assertEqual(self.assert_native(), good)

    def test_names_stay_text(self) -> None:
        names = ("<img src=x onerror=alert(1)>.png", "-it's $(touch a) `touch b` 100%s;#.png",
                 "größe & 絵 (1).png", 'say "hi"\\.png', "planet")
        for name in names:
            with self.subTest(name):
                self.drop(name, SMALL)
                downloads = self.assert_native()
                self.assertEqual(self.studio.find(".source figcaption").text, name)
                self.assertEqual(self.studio.all("img"), [])
                self.studio.find("[aria-label='for Make']").click()
                makefile = f"all:\n\t{self.studio.command_line()}\n".encode()
                self.assertEqual(self.native("make", {"Makefile": makefile}), downloads)
                self.studio.find("[aria-label='for Make']").click()

    def test_long_work_shows_progress_and_a_change_cancels_it(self) -> None:
        self.drop("planet.png", PLANET.format(640, 512))
        self.studio.set("resize", "640x512")
        self.studio.set("best")
        wait_until(lambda: re.fullmatch(r"choosing pixels \d+%", self.studio.message()))
        self.assertTrue(self.studio.find("progress").is_displayed())
        self.assertEqual(self.studio.find(".result figcaption").text, "draft")
        self.studio.script("new MutationObserver(() => (window.widths ??= []).push("
                           "arguments[0].textContent)).observe(arguments[0], {childList: true})",
                           self.studio.find(".figures"))
        self.studio.set("resize", "32x24")
        self.assert_native()
        workers = self.studio.devtools("Target.getTargets")["targetInfos"]
        self.assertLessEqual(sum(target["type"] == "worker" for target in workers), 3)
        self.assertEqual([text[:5] for text in self.studio.script("return widths")], ["32×24"])

    def test_keys_alone_reach_every_view_and_a_download(self) -> None:
        self.studio.load()
        self.studio.press(Keys.TAB)
        for command in VIEWS.values():
            self.assert_done()
            self.assertTrue(self.studio.command_line().startswith(command))
            self.studio.press(Keys.RIGHT)
        self.studio.press(Keys.LEFT)
        reached = []
        for _ in range(45):
            self.studio.press(Keys.TAB)
            reached.append(self.studio.script("const {ariaLabel, textContent} = "
                                              "document.activeElement; return ariaLabel ?? textContent"))
        self.assertLessEqual({"Frame", "baked", "Play", "Key 5", "Time of key 2", "path.raw",
                              "Command line", "Copy"}, set(reached))

    def test_each_view_fits_the_screen(self) -> None:
        for view in VIEWS:
            self.studio.click(view)
            self.assert_done()
            self.assertEqual(self.studio.script(
                "const {scrollWidth, scrollHeight} = document.documentElement;"
                "return [scrollWidth, scrollHeight]"), [WIDTH, HEIGHT])
            self.assertEqual(self.studio.script(
                "return [...document.querySelectorAll('header, aside, .tools, .stage, footer')]"
                ".filter(part => part.scrollWidth > part.clientWidth).map(part => part.outerHTML)"), [])
