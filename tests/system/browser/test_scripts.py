import subprocess

from scopa_service.web import files
from tests.scopa_service.web.test_page import FILES
from tests.support.service import ROOT


def test_a_script_as_sent_is_the_same_program_as_its_source(tmp_path):
    """TypeScript parses both, and prints them without comments."""
    sent = {path: body for path, body in files.client().files.items() if path.endswith(".js")}
    sent["worker.js"] = files.client().worker
    written = {path: (files.SOURCES / path).read_bytes() for path in sent if path != "worker.js"}
    written["worker.js"] = b"".join(path.read_bytes() for path in FILES if path.parent.name == "worker")

    def printed(name, scripts):
        for path, body in scripts.items():
            (tmp_path / name / path).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name / path).write_bytes(body)
        options = ["--allowJs", "--noCheck", "--removeComments", "--target", "esnext", "--outDir", "out"]
        tsc = ROOT / ".ci/web/node_modules/.bin/tsc"
        subprocess.run([tsc, *options, *scripts], cwd=tmp_path / name, check=True)
        return {path: (tmp_path / name / "out" / path).read_text("utf-8") for path in scripts}

    assert printed("sent", sent) == printed("written", written)
