"""Headless Chromium with the studio's page in it, worked as a user would."""

import json
import os
import shutil
import time
from pathlib import Path
from typing import Any, Callable

from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.action_chains import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.select import Select

WIDTH, HEIGHT = 1280, 720
PATIENCE_SECONDS = 120
QUIET_FLAGS = ("headless", "disable-gpu", "disable-quic", "no-first-run", "disable-sync",
               "disable-background-networking", "disable-component-update", "mute-audio")


def wait_until(condition: Callable[[], Any]) -> None:
    end = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        if time.monotonic() > end:
            raise TimeoutError("the page did not get there")
        time.sleep(0.03)


class Studio:
    def __init__(self, page: Path) -> None:
        options = webdriver.ChromeOptions()
        options.binary_location = os.environ.get("CHROMIUM") or shutil.which("chromium")
        for flag in QUIET_FLAGS + (("no-sandbox",) if os.geteuid() == 0 else ()):
            options.add_argument(f"--{flag}")
        options.set_capability("goog:loggingPrefs", {"browser": "ALL", "performance": "ALL"})
        self.page = page
        self.driver = webdriver.Chrome(service=Service("chromedriver"), options=options)
        self.devtools("Emulation.setDeviceMetricsOverride", width=WIDTH, height=HEIGHT,
                      deviceScaleFactor=1, mobile=False)

    def devtools(self, command: str, **parameters: Any) -> Any:
        return self.driver.execute_cdp_cmd(command, parameters)

    def script(self, text: str, *arguments: Any) -> Any:
        return self.driver.execute_script(text, *arguments)

    def load(self) -> None:
        self.driver.get(self.page.as_uri())
        wait_until(lambda: self.all("section"))

    def find(self, selector: str) -> Any:
        return self.driver.find_element(By.CSS_SELECTOR, selector)

    def all(self, selector: str) -> Any:
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def click(self, label: str) -> None:
        self.driver.find_element(By.XPATH, f"//button[.='{label}']").click()

    def state(self) -> str:
        return str(self.find("section").get_attribute("data-state"))

    def wait(self) -> str:
        """Gives the state in which the view has come to rest."""
        wait_until(lambda: self.state() != "working")
        return self.state()

    def message(self) -> str:
        return str(self.find(".message").text)

    def command_line(self) -> str:
        return str(self.find(".command textarea").get_property("value"))

    def drop(self, path: Path) -> None:
        def is_marked_after(*kinds: str) -> bool:
            for kind in kinds:
                self.devtools("Input.dispatchDragEvent", type=kind, x=WIDTH // 2, y=HEIGHT // 2,
                              data={"items": [], "files": [str(path)], "dragOperationsMask": 1})
            return bool(self.all("body.dropping"))

        wait_until(lambda: is_marked_after("dragEnter", "dragOver"))
        is_marked_after("drop")
        wait_until(lambda: not is_marked_after())

    def set(self, option: str, value: str = "") -> None:
        """Works whichever control the option has. A flag needs no value."""
        row = f"[data-option='{option}']"
        if not self.find(row).is_displayed():
            self.find(f"details:has({row}) summary").click()
        control = self.all(f"{row} :is(input, select)")[-1]
        kind = control.get_property("type")
        if kind == "radio":
            self.find(f"{row} [value='{value}']").click()
        elif kind == "checkbox":
            control.click()
        elif kind == "file":
            control.send_keys(value)
            wait_until(lambda: Path(value).name in self.find(row).text)
        elif kind == "select-one":
            Select(control).select_by_value(value)
        else:
            self.type(control, value)

    def type(self, box: Any, text: str) -> None:
        box.send_keys(Keys.CONTROL, "a", Keys.NULL, text, Keys.ENTER)

    def press(self, *keys: str) -> None:
        ActionChains(self.driver).send_keys(*keys).perform()

    def drag(self, handle: Any, right: int, down: int) -> None:
        ActionChains(self.driver, duration=0).drag_and_drop_by_offset(handle, right, down).perform()

    def download_all(self, folder: Path) -> dict[str, bytes]:
        """By the names that the buttons show; a browser may change those of the files."""
        files = {}
        for number, button in enumerate(self.all(".downloads button")):
            place = folder / str(number)
            place.mkdir(parents=True)
            self.devtools("Browser.setDownloadBehavior", behavior="allow", downloadPath=str(place))
            button.click()
            wait_until(lambda: [f for f in place.iterdir() if f.name[0] != "." and
                                f.suffix != ".crdownload" and f.stat().st_size])
            wait_until(lambda: len(list(place.iterdir())) == 1)
            files[button.get_property("textContent")] = next(place.iterdir()).read_bytes()
        return files

    def canvas_pixels(self, selector: str) -> bytes:
        """Red, green and blue of each."""
        return bytes.fromhex(self.script("""
            const {width, height} = arguments[0];
            const {data} = arguments[0].getContext('2d').getImageData(0, 0, width, height);
            return [...data].filter((_, i) => i % 4 < 3)
                .map(level => level.toString(16).padStart(2, '0')).join('');""", self.find(selector)))

    def requests(self) -> list[str]:
        """The addresses that the page has asked for since the last call."""
        events = [json.loads(entry["message"])["message"]
                  for entry in self.driver.get_log("performance")]
        return [event["params"]["request"]["url"] for event in events
                if event["method"] == "Network.requestWillBeSent"]

    def errors(self) -> list[str]:
        return [entry["message"] for entry in self.driver.get_log("browser")
                if entry["level"] == "SEVERE"]
