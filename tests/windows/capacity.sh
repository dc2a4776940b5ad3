# shellcheck shell=bash disable=SC2154

start_server windows --data-dir data --max-clients 101 --max-rooms 30
linux_cli join "$address" --clients 100 --rooms 25 --bot greedy --seconds 40 --json >load.json 2>load.log &
load=$!
sleep 5

# A spectator of one room notes when each of its ticks arrives.
linux_cli join "$address" --room load-1 --spectate --trace --seconds 30 2>watcher.log |
  while read -r line; do
    [[ ! $line =~ \"tick\":([0-9]+) ]] || echo "$EPOCHREALTIME ${BASH_REMATCH[1]}"
  done >ticks
wait $load
stop_server

rate=$(awk 'NR == 30 { time = $1; tick = $2 } END { printf "%.2f", ($2 - tick) / ($1 - time) }' ticks)
echo "  $rate ticks a second; $(jq -r '"\(.turns_on_time) of \(.turns_sent) turns on time"' load.json)"
check "100 clients stay connected" holds '.[0].connected == 100' load.json
check "the game keeps its pace" holds '.[0] >= 59.9' <<<"$rate"
