"""Finding a Chromium for the browser tests. Run as a module, it installs one if need be."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

#: A name that is not localhost, so that the browser treats the server as a home network's.
HOME_NETWORK_NAME = "dinner.test"
MISSING = (
    "The browser tests need Chromium. Install it (on Debian: apt-get install chromium), "
    "or set PARTYLINE_CHROMIUM to the path of a Chromium or Chrome."
)
FONTS = Path(__file__).with_name("fonts") / "fonts.conf"
_ON_PATH = ("chromium", "chromium-browser", "google-chrome")
_LOOPBACK_ONLY = f"MAP {HOME_NETWORK_NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
_FEATURES_OFF = (
    # Each starts a process for every window, which doubles the cost of a phone.
    *("InitialWebUI", "PreloadTopChromeWebUI", "SpareRendererForSitePerProcess"),
    *("WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup", "WebUIOmniboxPopup", "WebUIReloadButton"),
    # This list takes the place of Playwright's, which has these.
    *("AimEnabled", "AvoidCorsURLLoaderRestartOnRedirect", "AvoidUnnecessaryBeforeUnloadCheckSync"),
    *("DestroyProfileOnBrowserClose", "HttpsFirstBalancedModeAutoEnable", "HttpsUpgrades"),
    *("LensOverlay", "MediaRouter", "OptimizationHints", "PaintHolding"),
)


def find(playwright):
    if chosen := os.environ.get("PARTYLINE_CHROMIUM"):
        return shutil.which(chosen) or sys.exit(f"PARTYLINE_CHROMIUM: {chosen} is not a program.")
    candidates = (*map(shutil.which, _ON_PATH), playwright.chromium.executable_path)
    return next((path for path in candidates if path and Path(path).exists()), None)


def launch(playwright, machines_fonts=False, flags=()):
    if not (path := find(playwright)):
        raise RuntimeError(MISSING)
    fonts = {} if machines_fonts else {"FONTCONFIG_FILE": str(FONTS)}
    return playwright.chromium.launch(
        executable_path=path,
        env={**os.environ, **fonts},
        args=[
            f"--host-resolver-rules={_LOOPBACK_ONLY}",
            "--no-proxy-server",
            f"--disable-features={','.join(_FEATURES_OFF)}",
            *flags,
        ],
        # Real phones have this cache, and secrets must stay out of it.
        ignore_default_args=["--disable-back-forward-cache"],
    )


def _installers():
    yield [sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]
    if shutil.which("apt-get") and os.geteuid() == 0:
        yield ["sh", "-c", "apt-get update -qq && apt-get install -y -qq chromium"]


def ensure_installed():
    with sync_playwright() as playwright:
        for installer in _installers():
            if not find(playwright):
                subprocess.run(installer, check=False)
        if not find(playwright):
            sys.exit(MISSING)


if __name__ == "__main__":
    ensure_installed()
