#!/usr/bin/env bash
# Installs each installer in target/package on this throwaway machine, and launches it.
set -euo pipefail
cd "$(dirname "$0")/../target/package"

# The page checks the history once it is showing, which leaves a line in the log.
launch() {
  local data="$PWD/trial-$RANDOM"
  BOBING_DATA_DIR="$data" "$@" &
  local app=$!
  for _ in $(seq 90); do
    if grep -qs 'the first screen is up' "$data/logs/bobing.log"; then
      kill "$app"
      return
    fi
    sleep 1
  done
  echo "$* showed no screen" >&2
  return 1
}

case "$(uname)" in
Linux)
  Xvfb :77 &
  trap 'kill $(jobs -p) 2>/dev/null || true' EXIT
  export DISPLAY=:77
  chmod +x ./*.AppImage
  launch ./*.AppImage
  sudo apt-get install -y ./*.deb
  launch bobing
  bobing-cli judge 444411
  sudo apt-get remove -y bobing
  # This is no RPM system, so the libraries are those that the .deb brought.
  sudo rpm --install --nodeps --force-debian ./*.rpm
  launch bobing
  ;;
Darwin)
  hdiutil attach -nobrowse -mountpoint /Volumes/Bobing ./*.dmg
  cp -R /Volumes/Bobing/Bobing.app /Applications
  codesign --verify --deep /Applications/Bobing.app
  lipo /Applications/Bobing.app/Contents/MacOS/bobing -verify_arch arm64 x86_64
  launch /Applications/Bobing.app/Contents/MacOS/bobing
  /Applications/Bobing.app/Contents/MacOS/bobing-cli judge 444411
  ;;
*)
  for installer in *.msi; do
    msiexec //i "$installer" //qn
    launch "/c/Program Files/Bobing/bobing.exe"
    "/c/Program Files/Bobing/bobing-cli.exe" judge 444411
    msiexec //x "$installer" //qn
  done
  ;;
esac
