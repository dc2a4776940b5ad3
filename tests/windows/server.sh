# shellcheck shell=bash disable=SC2154

# As Notepad saves "UTF-8 with BOM".
printf '\xef\xbb\xbfname = Soirée 吃豆人\r\nmaze = labyrinthe é.txt\r\n' >réglages.conf
{ printf '\xef\xbb\xbf' && linux_cli maze --generate 3 | sed 's/$/\r/'; } >"labyrinthe é.txt"
start_server windows --config réglages.conf --web-port 19900

windows_cli status "$address" --json >status.json
check "a config file and a maze from Notepad are read" holds '.[0].name == "Soirée 吃豆人"' status.json
serves_page() { curl -fsS http://127.0.0.1:19900/ | grep -q page.js; }
check "it serves the page" serves_page

# A client that vanishes makes Windows report an error on the server's socket.
"$linux/pacman-cli" join "$address" --name Gone &>gone.log &
vanishing=$!
windows_cli join "$address" --name "Zoë Ж" --bot greedy --trace >guest.json 2>guest.log &
guest=$!
lists() { windows_cli admin list | grep -q "$1"; }
check "admin lists a name that was given as an argument" lists "Zoë Ж"
wait_for "a second player" lists Gone
disown $vanishing
kill -KILL $vanishing
check "the game goes on when a client vanishes" holds 'any(.[].players[]?; .score >= 300)' guest.json

stop_server
wait $guest || fail "the guest ended with exit code $?"
check "Ctrl-C tells the players" grep -q 'shutting down' guest.log
saved() { [[ $(sqlite3 "$user_folder/AppData/Local/pacman/server.db" "SELECT name FROM scores") == *"Zoë Ж"* ]]; }
check "and saves their scores under %LOCALAPPDATA%" saved
rm -r "$user_folder/AppData/Local/pacman"
