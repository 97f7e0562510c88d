#!/bin/sh
# Usage: boot.sh GOAL COMMAND...
# Brings GOAL up to date (see boot/main.js), then becomes COMMAND with Node 24 on PATH.
# Node 20 cannot replace itself with another program, and a parent left waiting loses signals.
PATH=$(node "$(dirname "$0")/boot/main.js" "$1" --print-path) || exit
shift
exec "$@"
