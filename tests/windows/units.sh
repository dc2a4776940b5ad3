# shellcheck shell=bash disable=SC2154

for name in "${unit_tests[@]}"; do
  if ! wine "$top/build/windows/tests/bin/$name.exe" --gtest_brief=1 &>output; then
    cat output >&2
    fail "$name"
  fi
  echo "  ok: $name, $(grep -aoP 'PASSED  \] \K\d+' output) tests"
done
