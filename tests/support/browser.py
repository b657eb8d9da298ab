from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

from ..conftest import installed

expect.set_options(timeout=30_000)  # the limit only keeps a broken test from hanging


@contextmanager
def chromium(*more):
    with sync_playwright() as playwright:
        quiet = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
        browser = playwright.chromium.launch(executable_path=installed("chromium"), args=[*quiet, *more])
        yield browser
        browser.close()
