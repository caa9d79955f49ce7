#!/bin/sh
# Double-click this on macOS. It sets Tinkertable up if it must, and opens it in your browser.
# Finder's PATH may lack the places where Python is installed, and Apple's own is too old.
PATH="/Library/Frameworks/Python.framework/Versions/Current/bin:/opt/homebrew/bin:/usr/local/bin:$PATH"
if ! python3 -c "" 2>/dev/null; then
  echo "Tinkertable needs Python 3.11 or later. Install it from python.org, and then open this again."
  exit 1
fi
exec python3 "$(dirname "$0")/scripts/run" "$@"
