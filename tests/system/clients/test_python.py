import re
import subprocess
import sys

from tests.support.service import ROOT

EXAMPLES = re.findall(r"```python\n(.*?)```", (ROOT / "docs/bots/python.md").read_text(), re.DOTALL)


def test_the_manuals_examples_run_without_django(tmp_path):
    assert len(EXAMPLES) == 4
    code = "\n".join(["import sys; sys.modules['django'] = None", *EXAMPLES])
    printed = subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path, text=True)
    assert re.fullmatch(r"\(\d+, \d+\) [01]\n", printed)
    assert (tmp_path / "match.json").exists()
