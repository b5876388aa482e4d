#!/usr/bin/env bash
# installer.sh FILE OUT: installs FILE on this throwaway machine, plays a game in its window, and uninstalls it.
# The new folder OUT keeps a screenshot and the log, also after a failure. On Linux, run it on a screen with no
# window manager: xvfb-run dbus-run-session installer.sh …
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
installer=$(cd "$(dirname "$1")" && pwd)/$(basename "$1")
mkdir "$2"
out=$(cd "$2" && pwd)
scratch=$(mktemp -d)

fail() {
  echo "$1" >&2
  exit 1
}

as_root() {
  if [ "$EUID" = 0 ]; then "$@"; else sudo "$@"; fi
}

capture() {
  case "$(uname)" in
  Linux) import -window root "$1" ;;
  Darwin) screencapture -x "$1" ;;
  *) powershell -NoProfile -ExecutionPolicy Bypass -File "$(cygpath -w "$here/capture.ps1")" "$(cygpath -w "$1")" ;;
  esac
}

# play APP CLI
play() {
  local data=$scratch/data status=0
  mkdir "$data"
  echo '{"pace": "instant"}' >"$data/preferences.json"
  BOBING_DATA_DIR=$(cygpath -w "$data" 2>/dev/null || echo "$data")
  export BOBING_DATA_DIR
  "$1" &
  local app=$!
  "$here/play.sh" "$2" || status=$?
  # Only for the picture: the settlement follows the last throw.
  sleep 8
  capture "$out/window.png" || status=$?
  cp "$data/logs/bobing.log" "$out" || status=$?
  kill "$app" || fail "The window did not stay open."
  wait "$app" || true
  return "$status"
}

# Fails if there is none.
firewall_rule() {
  netsh advfirewall firewall show rule name=Bobing verbose
}

if [ "$(uname)" = Linux ]; then
  openbox &
  manager=$!
  trap 'kill "$manager"' EXIT
fi

case "$installer" in
*.deb)
  as_root apt-get install -y --no-install-recommends "$installer"
  play /usr/bin/bobing /usr/bin/bobing-cli
  as_root dpkg --purge bobing
  ;;
*.rpm)
  # This is no RPM system, so the libraries come from apt and the declared dependencies are not put to the test.
  as_root apt-get install -y --no-install-recommends rpm libwebkit2gtk-4.1-0
  as_root rpm --install --nodeps --force-debian "$installer"
  play /usr/bin/bobing /usr/bin/bobing-cli
  as_root rpm --erase --force-debian bobing
  ;;
*.AppImage)
  chmod +x "$installer"
  (cd "$scratch" && "$installer" --appimage-extract >/dev/null)
  play "$installer" "$scratch/squashfs-root/usr/bin/bobing-cli"
  ;;
*.dmg)
  hdiutil attach -nobrowse -mountpoint "$scratch/disk" "$installer"
  cp -R "$scratch/disk/Bobing.app" /Applications
  hdiutil detach "$scratch/disk"
  codesign --verify --deep /Applications/Bobing.app
  programs=/Applications/Bobing.app/Contents/MacOS
  for program in bobing bobing-cli; do lipo "$programs/$program" -verify_arch arm64 x86_64; done
  play "$programs/bobing" "$programs/bobing-cli"
  rm -r /Applications/Bobing.app
  ;;
*.msi)
  msiexec //i "$(cygpath -w "$installer")" //qn //l "$(cygpath -w "$out/install.log")"
  programs="/c/Program Files/Bobing"
  # This machine has the library, so running the programs would not show that they need it.
  if grep -il vcruntime140.dll "$programs"/*.exe; then fail "That needs a library which a new Windows lacks."; fi
  rule=$(firewall_rule) || fail "There is no firewall rule."
  for line in 'Profiles: +Domain,Private,Public' 'RemoteIP: +LocalSubnet' 'Program: .*Bobing.bobing.exe'; do
    grep -E "$line" <<<"$rule" || fail "The firewall rule lacks $line: $rule"
  done
  play "$programs/bobing.exe" "$programs/bobing-cli.exe"
  msiexec //x "$(cygpath -w "$installer")" //qn //l "$(cygpath -w "$out/uninstall.log")"
  if firewall_rule; then fail "Uninstalling left the firewall rule."; fi
  ;;
*) fail "$1 is not an installer." ;;
esac
echo "$(basename "$installer") installs, and its window plays and stores a game."
