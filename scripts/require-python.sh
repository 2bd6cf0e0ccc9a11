#!/bin/sh
# Say what is missing if the Python named by $1 cannot make Fourdeal's virtual environment.

python=$1
advice="Install it, or name one that you have: make PYTHON=python3.13"

fail() {
    printf '%s\n' "$@" >&2
    exit 1
}

command -v "$python" >/dev/null ||
    fail "Fourdeal needs Python 3.11 or newer, and '$python' was not found." "$advice"

"$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null ||
    fail "Fourdeal needs Python 3.11 or newer, but '$python' says: $("$python" -V 2>&1)" "$advice"

"$python" -c 'import ensurepip, venv' 2>/dev/null ||
    fail "Fourdeal needs Python's venv and ensurepip modules, which '$python' lacks." \
        "On Debian or Ubuntu: sudo apt-get install python3-venv"
