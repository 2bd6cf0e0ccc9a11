#!/bin/sh
# Say what is missing if this machine cannot build the client.

# These are the versions on which Vite runs.
needed="Fourdeal needs Node 20.19+ or 22.12+ to build its client"

fail() {
    printf '%s\n' "$1" "Node comes with npm from https://nodejs.org" >&2
    exit 1
}

command -v node >/dev/null || fail "$needed, and 'node' was not found."

version=$(node --version)
case $version in
v20.19.* | v20.[2-9][0-9].* | v22.1[2-9].* | v22.[2-9][0-9].* | v2[3-9].* | v[3-9][0-9].*) ;;
*) fail "$needed, but this is Node $version." ;;
esac

command -v npm >/dev/null || fail "Fourdeal needs npm to build its client, and it was not found."
