"""Refreshes static/vendor with unmodified files from npm releases."""

import shutil
import subprocess
import tarfile
import tempfile
from pathlib import Path

VENDOR = Path(__file__).parent.parent / "static" / "vendor"

# Folder under static/vendor: the release, and the files taken from it.
LIBRARIES = {
    "htmx": ("htmx.org@4.0.2", ["dist/htmx.min.js", "LICENSE"]),
    "webmcp-polyfill": ("@mcp-b/webmcp-polyfill@5.1.0", ["dist/index.iife.js", "LICENSE"]),
}


def download(release: str, paths: list[str]) -> dict[str, bytes]:
    """Returns the contents of some of a release's files, by their path without dist/."""
    with tempfile.TemporaryDirectory() as scratch:
        pack = ["npm", "pack", "--loglevel=error", release]
        tarball = subprocess.check_output(pack, cwd=scratch, text=True).strip()
        with tarfile.open(Path(scratch, tarball)) as archive:
            files = {}
            for path in paths:
                member = archive.extractfile(f"package/{path}")
                assert member, f"{path} in {release} is not a file"
                files[path.removeprefix("dist/")] = member.read()
            return files


def main() -> None:
    for name, (release, paths) in LIBRARIES.items():
        files = download(release, paths)
        folder = VENDOR / name
        shutil.rmtree(folder, ignore_errors=True)
        for filename, content in files.items():
            (folder / filename).parent.mkdir(parents=True, exist_ok=True)
            (folder / filename).write_bytes(content)
        print(f"static/vendor/{name}: {release}")


if __name__ == "__main__":
    main()
