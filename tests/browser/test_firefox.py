"""Firefox needs no driver: a host page reports the game's messages to the server."""

import os
import queue
import shutil
import signal
import subprocess

import pytest

from tests.support.chromium import serving
from web.server import Handler

REPORTER = """<!DOCTYPE html><meta charset="utf-8">
<script>addEventListener("message", ({data}) => fetch(`report/${data.type}`))</script>
<iframe src="game/index.html" width="640" height="360"></iframe>"""
# A profile that asks nothing of Mozilla's servers.
QUIET_FIREFOX = """
user_pref("network.proxy.type", 0);
user_pref("network.dns.disabled", true);
user_pref("network.captive-portal-service.enabled", false);
user_pref("network.connectivity-service.enabled", false);
user_pref("datareporting.policy.dataSubmissionEnabled", false);
"""


def firefox(profile):
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    if not program:
        pytest.skip("install Firefox to enable this test")
    (profile / "user.js").write_text(QUIET_FIREFOX)
    return [program, "--headless", "--no-remote", "--profile", profile]


def test_it_reaches_ready(site, tmp_path):
    reports = queue.Queue()

    class Listener(Handler):
        def send_head(self):
            if self.path.startswith("/report/"):
                reports.put(self.path.removeprefix("/report/"))
            return super().send_head()

    (site.parent / "reporter.html").write_text(REPORTER)
    command = firefox(tmp_path)
    with serving(site.parent, Listener) as root, (tmp_path / "log").open("w") as log:
        browser = subprocess.Popen(
            [*command, f"{root}reporter.html"],
            env=os.environ | {"HOME": str(tmp_path)},
            stdout=log,
            stderr=log,
            start_new_session=True,
        )
        try:
            assert reports.get(timeout=150) == "ready"
        finally:
            os.killpg(browser.pid, signal.SIGTERM)
            browser.wait()
