from playwright.sync_api import expect

from tools.site import serving

from ..conftest import installed

expect.set_options(timeout=30_000)  # the limit only keeps a broken test from hanging


def chromium(*more):
    installed("chromium")
    return serving.chromium(*more)
