"""The releases that are kept: a folder each, written once by `make release` and never changed."""

import json
import lzma
from dataclasses import dataclass
from pathlib import Path

FOLDER = Path(__file__).parent / "kept"


@dataclass(frozen=True)
class Release:
    folder: Path

    @property
    def version(self):
        return self.folder.name

    def read(self, name):
        return json.loads(lzma.decompress((self.folder / f"{name}.json.xz").read_bytes()))

    def write(self, name, value):
        (self.folder / f"{name}.json.xz").write_bytes(lzma.compress(json.dumps(value, indent=1).encode()))

    def unpack_database(self, file):
        file.write_bytes(lzma.decompress((self.folder / "database.xz").read_bytes()))

    def pack_database(self, file):
        (self.folder / "database.xz").write_bytes(lzma.compress(file.read_bytes()))


RELEASES = [Release(folder) for folder in sorted(FOLDER.glob("*/"))]
