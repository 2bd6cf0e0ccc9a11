"""Install the project's `dev` extra, with the pip command given as arguments."""

import subprocess
import sys
import tomllib
from pathlib import Path

# Only a test's oracle, and it needs a C++ toolchain where it has no wheel.
_OPTIONAL = "endplay"


def main(pip_install: list[str]) -> int:
    project = tomllib.loads(Path("pyproject.toml").read_text(encoding="utf-8"))["project"]
    tools = [tool for tool in project["optional-dependencies"]["dev"] if tool != _OPTIONAL]
    if status := subprocess.call([*pip_install, *tools]):
        return status
    if subprocess.call([*pip_install, "--only-binary", ":all:", _OPTIONAL]):
        print(f"Going on without {_OPTIONAL}: the tests that compare with it will be skipped.")
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
