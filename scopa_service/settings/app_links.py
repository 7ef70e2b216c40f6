"""The files by which Android and iOS let a native app open this site's links."""

import json
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured

from scopa_service.settings import environment as env

_NAMES = ("assetlinks.json", "apple-app-site-association")


def read_links(folder: str) -> dict[str, object]:
    found = {}
    for name in _NAMES:
        # Editors add the ending that Apple's file must not have.
        for path in filter(Path.exists, (Path(folder, f"{name}.json"), Path(folder, name))):
            try:
                found[name] = json.loads(path.read_bytes())
            except (OSError, ValueError) as error:
                raise ImproperlyConfigured(f"SCOPA_APP_LINKS: cannot read {path} as JSON: {error}") from None
    if not found:
        raise ImproperlyConfigured(f"SCOPA_APP_LINKS must be a folder with {' or '.join(_NAMES)}.")
    return found


APP_LINKS = read_links(_folder) if (_folder := env.text("SCOPA_APP_LINKS")) else {}
