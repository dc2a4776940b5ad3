# shellcheck shell=bash disable=SC2154

for mode in coop versus royale; do
  for system in linux windows; do
    ${system}_cli sim --mode $mode --maze random --bot greedy --seed 7 --trace \
      --record "$system Zoë.pacreplay" | grep '"hash"' >$system.json
  done
  check "$mode has the same $(wc -l <linux.json) states" cmp -s linux.json windows.json
  linux_cli verify "windows Zoë.pacreplay" >verify.log || fail "Linux refused a replay"
  windows_cli verify "linux Zoë.pacreplay" >verify.log || fail "Windows refused a replay"
  echo "  ok: each system verifies the other's replay"
done

# One data folder goes back and forth, and each server adds a score.
names=()
for system in linux windows linux; do
  start_server $system --data-dir "données"
  grep -oP '\b[0-9a-f]{32}\b' server.log | head -n 1 >>fingerprints
  names+=("Player ${#names[@]}")
  linux_cli join "$address" --name "${names[-1]}" --bot greedy --seconds 8 &>join.log
  listed() { linux_cli scores "$address" --json | holds "length == ${#names[@]}"; }
  check "the $system server lists ${#names[@]} of ${#names[@]} scores" listed
  stop_server
done
check "the key is the same" test "$(sort -u fingerprints | grep -c .)" = 1
for replay in données/replays/*/*.pacreplay; do
  windows_cli verify "$replay" >verify.log || fail "Windows refused $replay"
  linux_cli verify "$replay" >verify.log || fail "Linux refused $replay"
done
echo "  ok: both systems verify every server's replay"
