# shellcheck shell=bash disable=SC2154
# A desktop with a sound card, and a person at the Windows window.

# In a desktop of Wine's own, a drag holds up the window's thread as it does on Windows.
wine reg add 'HKCU\Software\Wine\Explorer' /v Desktop /d Default /f >/dev/null
wine reg add 'HKCU\Software\Wine\Explorer\Desktops' /v Default /d 1024x768 /f >/dev/null
# Wine lacks Windows' fonts, and so has none to fall back on.
wine reg add 'HKCU\Software\Wine\Fonts\Replacements' /v "Segoe UI" /d "Noto Sans CJK SC" /f >/dev/null
pulseaudio -n --exit-idle-time=-1 -L module-native-protocol-unix -L module-null-sink &>pulse.log &
wait_for "a sound server" test -S "$XDG_RUNTIME_DIR/pulse/native"
wineserver --kill
wineserver --wait
wineserver --persistent

latest() { jq --raw-output --slurp "map(.$1 // empty)[-1]" window.json 2>/dev/null; }
shows() { [[ $(latest "$1") == "$2" ]]; }
reach() { wait_for "$1 $2" shows "$1" "$2"; }
shoot() { sleep 0.5 && import -window root "$pictures/$1.png"; }

press() {
  xdotool key --delay 60 "$@"
  sleep 0.2
}

moves_to() { shows focus "$1" || { press Down && false; }; }
go_to() { wait_for "the row $1" moves_to "$1"; }

pick() {
  go_to "$1"
  press Return
}

open_window() {
  : >window.json
  wine "$windows/pacman-client.exe" --trace --size 800x600 >window.json 2>window.log &
  window=$!
  wait_for "a window" test -s window.json
  xdotool search --name 'Wine desktop' windowfocus --sync
}

close_window() {
  press alt+F4
  wait_for "the window's closing" test ! -e "/proc/$window"
  wait "$window" || fail "the window ended with exit code $?"
}
