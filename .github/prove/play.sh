#!/usr/bin/env bash
# play.sh CLI: plays a game with real key presses in the open window, whose history is empty, and reads it back
# with the bobing-cli given. Keys, because no WebDriver reaches the window on macOS.
set -euo pipefail
cli=$1
PATIENCE_SECONDS=180

# Takes Return, space or a.
press() {
  case "$(uname)" in
  Linux) xdotool search --onlyvisible --name Bobing windowactivate --sync && xdotool key "$1" ;;
  Darwin) osascript "$(dirname "$0")/press.applescript" "$1" ;;
  *) powershell -NoProfile -ExecutionPolicy Bypass -File "$(cygpath -w "$(dirname "$0")/press.ps1")" "$1" ;;
  esac
}

# await WHAT PATTERN [KEY]: until the history's JSON matches. A page cannot say when it listens, so KEY is repeated.
await() {
  local deadline=$((SECONDS + PATIENCE_SECONDS))
  until [[ $("$cli" history --json) =~ $2 ]]; do
    if ((SECONDS > deadline)); then
      echo "Gave up waiting for $1." >&2
      return 1
    fi
    if [ -n "${3-}" ]; then press "$3" || true; fi
    sleep 0.5
  done
}

await "an empty history" '"total":0[,}]'
# Enter passes from seat to seat, and in the last starts the game.
await "the window to start a game" '"total":1[,}]' Return
await "the window to throw" '"rolls":[1-9]' space
press a
# Auto-play pauses whenever the crown moves.
await "auto-play to finish the game" '"status":"finished"' space
"$cli" history
