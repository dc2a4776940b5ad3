# shellcheck shell=bash disable=SC2154
source "$top/tests/windows/support/desktop.sh"

# Left alone, Pac-Man sets off to the left.
steer() {
  reach phase playing
  press Right
  check "a key steers" holds 'any(.turn == "right")' window.json
}

# Windows and pages trace few ticks, and seldom the same ones. A spectator traces every other.
same_hashes() {
  # shellcheck disable=SC2016
  holds --slurpfile seen spectator.json '($seen | map({"\(.tick)": .hash}) | add) as $hashes
    | map(select(.phase == "playing" and .hash and $hashes["\(.tick)"]))
    | length >= 10 and all(.hash == $hashes["\(.tick)"])' "$1"
}

first_run() {
  open_window
  reach screen name
  xdotool type --delay 100 Zoe
  press Return
  reach screen title
  shoot title
  pick Settings
  go_to Colour-blind
  press Right Escape
}

gather() {
  pick Host
  pick Start
  reach screen lobby
  link=$(latest link)
  check "the link is $link" grep -q "^http://$own_address:19800/" <<<"$link"
  start_display linux_display 800x800
  DISPLAY=$linux_display "$linux/pacman-client" "$link" --name 吃豆人 --mute --size 480x600 --trace \
    >linux.json 2>linux.log &
  linux_window=$!
  "$top/tests/web/run" --here guest.ts "$link" 900 >browser.out 2>browser.log &
  browser=$!
  check "a Linux window and a browser come in" holds 'any(.people | length == 3)' window.json
  shoot lobby
}

play() {
  parec --format=s16le --rate=44100 --channels=1 -d null.monitor --file-format=wav "$pictures/sound.wav" &
  local recorder=$!
  linux_cli join "$link" --spectate --trace --seconds 20 >spectator.json 2>spectator.log &
  pick Start
  steer
  shoot game
  DISPLAY=$linux_display shoot linux-guest
  wait $browser || fail "the browser scored nothing: $(tail browser.out)"
  grep -o '{.*}' browser.out >browser.json
  check "it has the states that a Linux spectator sees" same_hashes window.json
  check "Linux has the same states" same_hashes linux.json
  check "the browser has the same states" same_hashes browser.json
  kill $recorder
  wait $recorder || true
  sox "$pictures/sound.wav" -n stat 2>&1 | grep -oP 'RMS +amplitude: +\K.*' >loudness
  check "it sounds" holds '.[0] > 0.01' loudness
}

drag() {
  local ours theirs
  xdotool mousemove 500 97 mousedown 1 sleep 0.3 mousemove 530 110 sleep 0.3 mousemove 560 130 sleep 0.3
  ours=$(latest tick) theirs=$(jq --slurp 'map(.tick) | max' linux.json)
  check "it plays on while it is dragged" holds "any(.tick > $ours + 120)" window.json
  check "and so does its guest" holds "any(.tick > $theirs + 120)" linux.json
  shoot dragged
  xdotool mouseup 1
}

end_the_evening() {
  kill $linux_window
  wait_for "the guest's leaving" grep -q '"吃豆人" left' window.log
  # The browser's seat is still kept for it.
  press alt+F4
  check "closing asks first" shows screen question
  close_window
}

restart() {
  open_window
  check "it knows its player after a restart" shows screen title
  pick Settings
  go_to Colour-blind
  check "and its settings" shows value on
  press Escape
  pick "High scores"
  check "and its scores" holds 'any(.focus | strings | startswith("1.  "))' window.json
  shoot scores
  press Escape
  pick Replays
  reach screen replays
  press Return
  check "and its replays" shows screen replay
  shoot replay
  close_window
  check "which are in the user's folder" test -s "$user_folder/AppData/Local/pacman/server.db" \
    -a -s "$user_folder/AppData/Roaming/pacman/settings.json"
}

join_linux() {
  start_server linux --port 19800 --name "Chez Léa" --data-dir data
  open_window
  pick Join
  check "it finds a Linux server on the network" holds 'any(.focus == "Chez Léa")' window.json
  shoot join
  press Return
  reach screen lobby
  pick Ready
  steer
  shoot guest
  close_window
  stop_server
}

first_run
gather
play
drag
end_the_evening
restart
join_linux
