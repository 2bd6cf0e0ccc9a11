"""What the set-up says on machines that lack something. Stand-in programs play the machine."""

import shutil
import subprocess
from pathlib import Path

import pytest

from scripts import chromium

SCRIPTS = Path(__file__).parents[1] / "scripts"
SHELL = shutil.which("sh")


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Empty the PATH, and give a way to put programs on it."""
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv("CHROMIUM", raising=False)

    def program(name, body=""):
        path = tmp_path / name
        path.write_text(f"#!/bin/sh\n{body}\n")
        path.chmod(0o755)
        return str(path)

    return program


def complaint(script, *arguments):
    run = subprocess.run([SHELL, SCRIPTS / script, *arguments], capture_output=True, text=True)
    assert bool(run.returncode) == bool(run.stderr)
    return run.stderr


@pytest.mark.parametrize(
    ("python", "words"),
    [
        (None, "needs Python 3.11 or newer, and 'python3' was not found"),
        ('[ "$1" = -V ] && echo Python 3.9.18', "but 'python3' says: Python 3.9.18"),
        ("case $2 in *ensurepip*) exit 1 ;; esac", "apt-get install python3-venv"),
    ],
)
def test_a_python_that_will_not_do_is_named(install, python, words):
    if python:
        install("python3", python)
    assert words in complaint("require-python.sh", "python3")


@pytest.mark.parametrize("version", ["v20.19.0", "v20.20.2", "v22.12.0", "v24.1.0", "v30.0.0"])
def test_a_recent_node_will_do(install, version):
    install("node", f"echo {version}")
    install("npm")
    assert complaint("require-node.sh") == ""


@pytest.mark.parametrize("version", ["v8.17.0", "v18.20.4", "v20.2.0", "v20.18.3", "v22.11.0"])
def test_an_old_node_is_named(install, version):
    install("node", f"echo {version}")
    assert f"but this is Node {version}" in complaint("require-node.sh")


def test_a_missing_node_or_npm_is_named(install):
    assert "'node' was not found" in complaint("require-node.sh")
    install("node", "echo v24.1.0")
    assert "needs npm" in complaint("require-node.sh")


def test_chromium_is_found_on_the_path_unless_another_is_chosen(install, monkeypatch):
    usual, chosen = install("chromium-browser"), install("my-browser")
    assert chromium.find_chromium() == usual
    monkeypatch.setenv("CHROMIUM", chosen)
    assert chromium.find_chromium() == chosen


def test_a_wrong_choice_of_chromium_is_reported_rather_than_passed_over(install, monkeypatch):
    install("chromium")
    monkeypatch.setenv("CHROMIUM", "no-such-browser")
    with pytest.raises(SystemExit, match="CHROMIUM is set to no-such-browser"):
        chromium.main()


@pytest.mark.parametrize(
    ("root_on_debian", "installers"),
    [(True, ["apt-get", "playwright"]), (False, ["playwright"])],
)
def test_when_no_installer_brings_chromium_the_user_is_told(
    install, monkeypatch, root_on_debian, installers
):
    tried = []

    def fail(command):
        tried.append("playwright" if "playwright" in command else command[0])
        return 1

    monkeypatch.setattr(chromium, "find_chromium", lambda: None)
    monkeypatch.setattr(chromium, "_is_root_on_debian", lambda: root_on_debian)
    monkeypatch.setattr(subprocess, "call", fail)
    with pytest.raises(SystemExit, match="Install Chromium or Google Chrome yourself"):
        chromium.main()
    assert tried == installers
