"""Firefox and WebKitGTK through WebDriver, with as much of Playwright's page as the tests use."""

import os
import subprocess
from contextlib import contextmanager
from glob import glob

from selenium import webdriver
from selenium.webdriver.common.by import By

from ..conftest import installed
from .program import until


class Tab:
    def __init__(self, driver):
        self.driver, self.goto, self.viewport_size = driver, driver.get, None

    def evaluate(self, script, *values):
        wrapped = f"const it = (\n{script}\n); return it instanceof Function ? it(...arguments) : it"
        return self.driver.execute_script(wrapped, *values)

    def set_viewport_size(self, size):
        self.viewport_size = size
        self.driver.browsing_context.set_viewport(self.driver.current_window_handle, size)

    def click(self, selector):
        self.driver.find_element(By.CSS_SELECTOR, selector).click()

    def press(self, keys):
        webdriver.ActionChains(self.driver).send_keys(keys.replace("\n", webdriver.Keys.ENTER)).perform()

    def wait_for_text(self, selector, text, seconds=30):
        shown = f"document.querySelector({selector!r})?.textContent ?? ''"
        until(lambda: text in self.evaluate(shown), seconds, lambda: self.evaluate("document.body.innerText"))


@contextmanager
def display():
    """A screen of its own. Gives its name."""
    command = [installed("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as screen:
        try:
            yield f":{screen.stdout.readline().strip()}"
        finally:
            screen.terminate()


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location, options.enable_bidi = installed("firefox-esr"), True
    options.add_argument("-headless")
    for name in ("streams.fake", "permission.disabled"):  # It then has a microphone, and asks nobody.
        options.set_preference(f"media.navigator.{name}", True)
    service = webdriver.FirefoxService(installed("geckodriver"))
    with webdriver.Firefox(options, service) as driver:
        yield Tab(driver)


@contextmanager
def webkit():
    options, driver_path = webdriver.WebKitGTKOptions(), installed("WebKitWebDriver")
    [options.binary_location, *_] = glob("/usr/lib/*/webkit2gtk-*/MiniBrowser")  # noqa: PTH207
    options.add_argument("--automation")
    with display() as screen:
        service = webdriver.WebKitGTKService(driver_path, env=os.environ | {"DISPLAY": screen})
        with webdriver.WebKitGTK(options, service) as driver:
            yield Tab(driver)
