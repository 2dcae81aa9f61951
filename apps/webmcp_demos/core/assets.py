"""Static files, under a prefix that changes with their content so that browsers keep them."""

import hashlib
from pathlib import Path

from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

PACKAGE = Path(__file__).parent.parent
# A wheel has static/ and templates/ inside the package; a checkout has them beside apps/.
ROOT = PACKAGE if (PACKAGE / "static").is_dir() else PACKAGE.parent.parent
STATIC = ROOT / "static"
TEMPLATES = ROOT / "templates"


class Assets(StaticFiles):
    """One hash covers the whole folder, so modules can import each other by relative path."""

    def __init__(self) -> None:
        super().__init__(directory=STATIC)
        digest = hashlib.sha256()
        for file in sorted(STATIC.rglob("*.*")):
            digest.update(file.read_bytes())
        self.version = digest.hexdigest()[:8]

    def url(self, path: str) -> str:
        return f"/static/{self.version}/{path}"

    async def get_response(self, path: str, scope: Scope) -> Response:
        """Any version is served, for a tab left open over a restart; only today's is kept."""
        version, *parts = Path(path).parts or [""]
        response = await super().get_response(str(Path(*parts)), scope)
        lasting = version == self.version
        response.headers["Cache-Control"] = "max-age=31536000, immutable" if lasting else "no-cache"
        return response
