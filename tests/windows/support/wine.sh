# shellcheck shell=bash disable=SC2034,SC2154
# For scripts/test-windows: a network, a display, a Windows user, and the zip unpacked in their folder.

mount -t tmpfs none /run
mkdir -p /tmp/.X11-unix
mount -t tmpfs none /tmp/.X11-unix
scratch=/run/scratch
linux=$top/build/release/bin
pictures=$top/build/test-windows
own_address=192.168.1.20
export HOME=$scratch/home USER="Zoë Müller" LANG=C.UTF-8 WINEPREFIX=$scratch/wine WINEDEBUG=-all
export WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe=" XDG_RUNTIME_DIR=$scratch/run
unset XDG_{CACHE,CONFIG,DATA,STATE}_HOME LC_ALL {http,https,all}_proxy {HTTP,HTTPS,ALL}_PROXY
mkdir -p "$HOME" "$XDG_RUNTIME_DIR" "$pictures"

ip link set lo up
ip link add lan0 up type veth peer name lan1
ip link set lan1 up
ip address add $own_address/24 brd + dev lan0

fail() {
  echo "FAILED: $1" >&2
  import -window root "$pictures/failure.png"
  tail -n 6 ./*.log ./*.json 2>/dev/null | cut -c -300 >&2 || true
  exit 1
}

# wait_for WHAT COMMAND...
wait_for() {
  local deadline=$((SECONDS + 60))
  until "${@:2}"; do
    ((SECONDS < deadline)) || fail "$1"
    sleep 0.1
  done
}

# check WHAT COMMAND...: the same, and says so.
check() { wait_for "$@" && echo "  ok: $1"; }

# holds FILTER [FILE...]: whether the jq filter is true of the list of all the JSON lines.
holds() { jq --exit-status --slurp "$@" &>/dev/null; }

# start_display VARIABLE SIZE
start_display() {
  Xvfb -displayfd 3 -screen 0 "$2x24" -noreset 3>"$scratch/$1" &>/dev/null &
  wait_for "a display" test -s "$scratch/$1"
  export "$1=:$(<"$scratch/$1")"
}

start_display DISPLAY 1024x768

# Kept alive, or every program would wait for Wine to start again.
mkdir "$WINEPREFIX"
wineserver --persistent
wine wineboot --init &>/dev/null
# A crash then prints its backtrace, and waits for nobody.
wine reg add 'HKCU\Software\Wine\WineDbg' /v ShowCrashDialog /t REG_DWORD /d 0 /f >/dev/null
user_folder=$WINEPREFIX/drive_c/users/$USER
unzip -q "$top"/build/windows/packages/pacman-*-windows-x64.zip -d "$user_folder/Mes jeux"
windows=$(echo "$user_folder/Mes jeux"/*)

linux_cli() { "$linux/pacman-cli" "$@"; }
windows_cli() { wine "$windows/pacman-cli.exe" "$@"; }

# start_server linux|windows ARGUMENT...: sets `server` and `address`.
start_server() {
  local program=("$linux/pacman-server")
  [[ $1 == linux ]] || program=(wine "$windows/pacman-server.exe")
  : >server.log
  # Without job control, a background job ignores Ctrl-C.
  set -m
  "${program[@]}" --port 0 "${@:2}" &>server.log </dev/null &
  server=$!
  set +m
  wait_for "the server starts" grep -q 'listening on' server.log
  address=127.0.0.1:$(grep -oP 'listening on \S*:\K\d+' server.log)
}

# Wine turns SIGINT into Ctrl-C.
stop_server() {
  kill -INT "$server"
  wait "$server" || fail "the server ended with exit code $?"
}
