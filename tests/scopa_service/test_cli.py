import sys
import tomllib

from scopa_service import cli
from tests.support.service import ROOT


def test_the_version_is_the_services_own(monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", ["scopa", "--version"])
    cli.main()
    assert (
        capsys.readouterr().out.strip()
        == tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    )
