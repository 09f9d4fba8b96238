import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tieout.cli.stack.binaries import server_binaries

ROOT = Path(__file__).parents[2]


def follow_build_stage(source, target):
    """Runs the Dockerfile's first stage in a clean folder, with no Docker."""
    stage = (ROOT / "infra/Dockerfile").read_text().split("\nFROM ")[0]
    for line in stage.splitlines():
        instruction, _, rest = line.partition(" ")
        if instruction == "RUN":
            command = rest.replace("/opt/tieout", str(target)).replace("python ", f"{sys.executable} ")
            subprocess.run(command, shell=True, cwd=source, check=True, env=os.environ | {"PIP_NO_COMPILE": "0"})
        elif instruction == "COPY":
            for name in rest.split()[:-1]:
                assert f"!{name}\n" in (ROOT / ".dockerignore").read_text()
                (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, source / name)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("install")


@pytest.fixture(scope="module")
def demo(folder):
    """A first run by a new user. Where there is strace, every address that any of its processes names is in `trace`."""
    source, target = folder / "src", folder / "opt"
    source.mkdir()
    follow_build_stage(source, target)
    shutil.rmtree(source)
    (folder / "user").mkdir()
    # Nothing else is passed on: some libraries stay quiet only when they see that they are in CI.
    environment = {"PATH": os.environ["PATH"], "HOME": str(folder / "user"), "TIEOUT_PORT": "0", "COLUMNS": "200"}
    environment["XDG_CACHE_HOME"] = str(folder / "user/.cache")
    if os.geteuid():
        (folder / "user/.cache").mkdir()
        (folder / "user/.cache/tieout").symlink_to(server_binaries().parents[1])
    server_binaries()
    trace = [
        "strace",
        "-f",
        "--seccomp-bpf",
        "-qq",
        "-s0",
        "-e",
        "trace=connect,sendto,sendmsg,sendmmsg",
        "-o",
        "trace",
    ]
    command = [*(trace if shutil.which("strace") else []), target / "bin/tieout", "demo", "--exit"]
    return subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)


def test_the_images_install_runs_the_demo_outside_the_checkout(demo, folder):
    assert demo.returncode == 0, demo.stderr
    shown = " ".join(demo.stdout.split())
    assert "400 cases, 399 verified, 1 manual_review" in shown
    assert ("Repairs: 1." in shown, shown.count("Withheld:")) == (True, 1)
    assert "long-term-saver clean green green green" in shown
    assert "bereaved-68 imperfect red red review_required" in shown
    assert "/app/welcome?token=" in shown
    assert "waits at http://127.0.0.1:" in shown
    assert not (folder / "user/.tieout-demo/stack.json").exists()


def test_the_demo_leaves_nothing_but_its_own_home(demo, folder):
    made = {str(path.relative_to(folder / "user")) for path in (*folder.glob("user/*"), *folder.glob("user/.cache/*"))}
    assert made - {".cache", ".cache/tieout"} == {".tieout-demo"}


@pytest.mark.skipif(not shutil.which("strace"), reason="strace is not on PATH")
def test_nothing_leaves_a_default_stack(demo, folder):
    """Not even a question to a name server."""
    named = re.findall(r'sin6?_port=htons\((\d+)\)[^"]*"([^"]+)"', (folder / "trace").read_text())
    assert len(set(named)) >= 11  # the two servers and the nine services
    assert {(port, host) for port, host in named if host != "127.0.0.1" or port == "53"} == set()
