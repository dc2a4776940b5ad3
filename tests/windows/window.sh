# shellcheck shell=bash disable=SC2154

# In a desktop of Wine's own, a drag holds up the window's thread as it does on Windows.
wine reg add 'HKCU\Software\Wine\Explorer' /v Desktop /d Default /f >/dev/null
wine reg add 'HKCU\Software\Wine\Explorer\Desktops' /v Default /d 1280x1000 /f >/dev/null
pulseaudio -n --exit-idle-time=-1 -L module-native-protocol-unix -L module-null-sink &>pulse.log &
wait_for "a sound server" pactl info >/dev/null 2>&1
wineserver --kill
wineserver --wait
wineserver --persistent

latest() { jq --raw-output --slurp "map(.$1 // empty)[-1]" window.json 2>/dev/null; }
shows() { [[ $(latest "$1") == "$2" ]]; }
reach() { wait_for "$1 $2" shows "$1" "$2"; }
shoot() { sleep 0.5 && import -window root -crop 1280x1000+0+0 "$pictures/$1.png"; }

press() {
  xdotool key --delay 60 "$@"
  sleep 0.2
}

pick() {
  moves_to() { shows focus "$1" || { press Down && false; }; }
  wait_for "the row $1" moves_to "$1"
  press Return
}

open_window() {
  wine "$windows/pacman-client.exe" --trace --size 1100x850 "$@" >window.json 2>window.log &
  window=$!
  wait_for "a window" test -s window.json
  sleep 1
  xdotool search --name 'Wine desktop' windowfocus --sync mousemove 1270 990
}

close_window() {
  press alt+F4
  wait "$window" || fail "the window ended with exit code $?"
}

# Left alone, Pac-Man sets off to the left.
steer() {
  reach phase playing
  press Right
  check "a key steers" holds 'any(.turn == "right")' window.json
}

same_hashes() {
  holds 'map(select(.phase == "playing" and .hash)) | group_by(.hash) | map(select(length > 1))
    | length >= 10' window.json "$1"
}

host_an_evening() {
  open_window
  reach screen name
  xdotool type --delay 100 Zoe
  press Return
  reach screen title
  shoot title
  pick Host
  shoot host
  pick Start
  reach screen lobby
  link=$(latest link)
  check "the link is $link" grep -q "^http://$own_address:19800/" <<<"$link"

  "$linux/pacman-client" --name 吃豆人 --mute --size 560x720 --trace >linux.json 2>linux.log &
  local guest=$!
  wait_for "the Linux window" grep -q title linux.json
  kill $guest
  "$linux/pacman-cli" join "$link" --name 吃豆人 --bot greedy --trace >linux.json 2>linux.log &
  "$top/tests/web/run" --here guest.ts "$link" >browser.out 2>browser.log &
  local browser=$!
  check "a Linux client and a browser come in" holds 'any(.people | length == 3)' window.json
  shoot lobby

  parec --format=s16le --rate=44100 --channels=1 -d null.monitor >sound.raw &
  local recorder=$!
  pick Start
  steer
  shoot game
  wait $browser || fail "the browser scored nothing: $(tail browser.out)"
  grep -o '{.*}' browser.out >browser.json
  check "Linux has the same states" same_hashes linux.json
  check "the browser has the same states" same_hashes browser.json
  kill $recorder
  sox -t raw -r 44100 -e signed -b 16 -c 1 sound.raw "$pictures/sound.wav"
  check "it sounds" holds '.[0] > 0.01' <(sox "$pictures/sound.wav" -n stat 2>&1 | grep -oP 'RMS +amplitude: +\K.*')
}

host_an_evening
