"""The docs' examples, run as a reader would."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.settings_page import page
from tieout.cli.main import COMMANDS
from tieout.cli.stack.binaries import server_binaries

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(name, language):
    return re.findall(rf"^```{language}\n(.*?)^```", (ROOT / name).read_text(), re.DOTALL | re.MULTILINE)


@pytest.fixture
def shell(stack, tmp_path):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    environment = stack.environment | {
        "PATH": f"{Path(sys.executable).parent}:{stack.environment['PATH']}:{server_binaries()}",
        "REDIS_URL": stack.addresses["producer_redis_url"],
        "INTAKE_URL": stack.addresses["intake_url"],
        "COLUMNS": "400",
    }

    def run(script):
        script = script.replace("http://127.0.0.1:8400", stack.addresses["results_url"])
        return subprocess.run(["bash", "-c", script], cwd=tmp_path, env=environment, capture_output=True, text=True)

    return run


def test_the_readmes_walk_through_and_then_the_api_examples(shell):
    _, offline, with_stack = blocks("README.md", "sh")[:3]
    checked = shell(offline).stdout
    assert all(word in checked for word in ("wrong-way", "evade", "£20,000"))
    walked = shell("set -e\n" + with_stack.replace("tieout down", ""))
    assert walked.returncode == 0, walked.stderr
    assert "cash deposits a little under the reporting threshold" in walked.stdout
    answers = shell("\n".join(blocks("docs/api.md", "sh")).replace("AL-1", "EX-1").replace("curl -s", "curl -sSf"))
    assert answers.stderr == ""
    assert '"proven":true' in answers.stdout


def test_the_upstream_examples(shell):
    sent = shell("set -e\n" + "\n".join(blocks("docs/upstream.md", "sh")))
    assert sent.returncode == 0, sent.stderr
    assert re.match(r'\d+-\d+\n\{"stored":[01],"duplicates":[01],"refused":\[\]', sent.stdout)


@pytest.mark.parametrize("name", ["verifier", "notes"])
def test_the_python_example_prints_its_verdicts(shell, tmp_path, name):
    (tmp_path / "example.py").write_text(blocks(f"docs/{name}.md", "python")[0])
    ran = shell("python example.py")
    assert (ran.returncode, ran.stderr) == (0, "")


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_links_lead_somewhere_and_commands_exist(path):
    text = path.read_text()
    targets = re.findall(r"\]\((?!http)([^)#]+)", text)
    assert [target for target in targets if not (path.parent / target).exists()] == []
    assert set(re.findall(r"(?:`|^)tieout ([a-z][a-z-]+)", text, re.MULTILINE)) <= set(COMMANDS)


def test_the_settings_page_has_not_drifted():
    assert (ROOT / "docs/settings.md").read_text() == page(), "run `make schemas`"
