"""The real command, in a process of its own."""

import os
import re
import subprocess
import sys
from datetime import datetime
from pathlib import Path

import webmcp_demos

NOW = datetime(2027, 3, 1, 9, 0)
APPS = Path(webmcp_demos.__file__).parent.parent


class Server:
    def __init__(self, data_dir, *options, port=0, apps=APPS, under=()):
        """`under` is a command that runs the server, such as `prlimit`."""
        self.data_dir, self.options, self.port, self.apps = data_dir, options, port, apps
        self.under = under
        self.start()

    def start(self):
        command = [*self.under, sys.executable, "-m", "webmcp_demos", "--port", str(self.port)]
        command += ["--data-dir", str(self.data_dir), "--now", NOW.isoformat(), *self.options]
        environment = {**os.environ, "PYTHONPATH": str(self.apps)}
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment)
        for line in self.process.stdout:
            if found := re.search(r"https?://[^\s/]+:(\d+)", line):
                self.url, self.port = found[0], int(found[1])
                return
        self.process.stdout.close()
        raise RuntimeError(f"The server exited with status {self.process.wait()}")

    def stop(self):
        """With no warning, as a crash would."""
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def restart(self):
        self.stop()
        self.start()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.stop()
