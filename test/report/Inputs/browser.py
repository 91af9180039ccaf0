"""Headless Chromium, driven over its debugging pipe."""

import json
import os
import select
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Any

PATIENCE_SECONDS = 120
FLAGS = """--headless --remote-debugging-pipe --disable-gpu --disable-quic
--no-first-run --disable-background-networking --disable-component-update
--disable-sync --disable-dev-shm-usage""".split()


class Browser:
    """One tab. It notes each request and each error of its pages."""

    def __init__(self) -> None:
        program = shutil.which("chromium")
        if not program:
            raise RuntimeError("chromium is not on PATH; utils/check.sh installs it")
        self._profile = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        flags = [*FLAGS, f"--user-data-dir={self._profile.name}"]
        if os.geteuid() == 0:
            flags.append("--no-sandbox")
        # Chromium reads commands from descriptor 3, and answers on 4.
        redirect = 'exec "$@" 3<&0 4>&1 </dev/null >&2'
        self._process = subprocess.Popen(
            ["sh", "-c", redirect, "sh", program, *flags],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            bufsize=0,
        )
        self._unread = b""
        self._session: dict[str, str] = {}
        self.requests: list[str] = []
        self.errors: list[object] = []
        tab = self.call("Target.createTarget", url="about:blank")
        self._session = self.call("Target.attachToTarget", flatten=True, **tab)
        for domain in "Page", "Runtime", "Log", "Network":
            self.call(f"{domain}.enable")

    def close(self) -> None:
        self._session = {}
        self._send("Browser.close", {})
        self._process.communicate(timeout=PATIENCE_SECONDS)
        self._profile.cleanup()

    def call(self, method: str, **parameters: object) -> Any:
        self._send(method, parameters)
        while "id" not in (message := self._receive()):
            pass
        if "error" in message:
            raise RuntimeError(f"{method}: {message['error']}")
        return message["result"]

    def open(self, page: Path, width: int = 1280, height: int = 900) -> None:
        size = {"width": width, "height": height, "deviceScaleFactor": 1}
        self.call("Emulation.setDeviceMetricsOverride", mobile=False, **size)
        self.requests.clear()
        self._send("Page.navigate", {"url": page.absolute().as_uri()})
        awaited = {"reply", "Page.loadEventFired"}
        while awaited:
            awaited.discard(self._receive().get("method", "reply"))

    def evaluate(self, script: str) -> Any:
        answer = self.call(
            "Runtime.evaluate", expression=script, returnByValue=True, awaitPromise=True
        )
        if "exceptionDetails" in answer:
            raise RuntimeError(f"{script}: {answer['result']}")
        return answer["result"].get("value")

    def click(self, selector: str, text: str = "") -> None:
        """Click, with the mouse, the first match whose text contains the given one."""
        place = self.evaluate(
            f"""{{
            const node = [...document.querySelectorAll({json.dumps(selector)})]
                .find((x) => x.textContent.includes({json.dumps(text)}));
            node.scrollIntoView({{block: "center"}});
            const box = node.getBoundingClientRect();
            ({{x: box.x + box.width / 2, y: box.y + box.height / 2}});
            }}"""
        )
        for kind in "mousePressed", "mouseReleased":
            event = {"type": kind, "button": "left", "clickCount": 1, **place}
            self.call("Input.dispatchMouseEvent", **event)

    def _send(self, method: str, parameters: dict[str, object]) -> None:
        assert self._process.stdin
        message = {"id": 1, "method": method, "params": parameters, **self._session}
        self._process.stdin.write(json.dumps(message).encode() + b"\0")

    def _receive(self) -> Any:
        pipe = self._process.stdout
        assert pipe
        while b"\0" not in self._unread:
            ready, _, _ = select.select([pipe], [], [], PATIENCE_SECONDS)
            if not ready or not (data := pipe.read(1 << 20)):
                self._process.kill()
                raise RuntimeError("Chromium does not answer")
            self._unread += data
        text, _, self._unread = self._unread.partition(b"\0")
        message = json.loads(text)
        method = message.get("method")
        if method == "Network.requestWillBeSent":
            self.requests.append(message["params"]["request"]["url"])
        elif method in ("Runtime.exceptionThrown", "Log.entryAdded"):
            self.errors.append(message["params"])
        return message
