# shellcheck shell=bash disable=SC2034
# The Debian and Ubuntu packages that each job needs. Sourced by the scripts, CI and the Dockerfile.

# For all three programs.
base_packages=(
  g++ cmake ninja-build pkg-config
  flatbuffers-compiler libflatbuffers-dev libasio-dev libsodium-dev libutf8proc-dev
  libcli11-dev libfmt-dev libspdlog-dev nlohmann-json3-dev libsqlite3-dev
  libminiupnpc-dev libnatpmp-dev
)

# To build the play preset, and to play.
play_packages=(
  "${base_packages[@]}"
  libsfml-dev libopenal-dev libpango1.0-dev libxrandr-dev libgl1-mesa-dri libqrcodegencpp-dev
  fonts-dejavu-core fonts-noto-core fonts-noto-cjk fonts-noto-color-emoji
)

# For HTTP. Any Boost will do, and two cannot be installed together.
boost_packages=()
[[ -e /usr/include/boost/beast.hpp ]] || boost_packages=(libboost-dev)

# For the server's metrics and Agones.
monitoring_packages=(prometheus-cpp-dev "${boost_packages[@]}")

# For the gateway, which lets browsers in.
gateway_packages=(zlib1g-dev libssl-dev libusrsctp-dev libnice-dev "${boost_packages[@]}")

# To build pacman-server and pacman-cli.
server_packages=("${base_packages[@]}" "${monitoring_packages[@]}" "${gateway_packages[@]}")

# To configure and build everything in the release preset.
build_packages=(
  "${play_packages[@]}" "${monitoring_packages[@]}" "${gateway_packages[@]}"
  libgtest-dev libgmock-dev
)

# To run the tests, which drive the real window on a virtual display.
test_packages=(
  "${build_packages[@]}"
  xvfb xauth x11-xkb-utils xdotool xclip iproute2 nftables sqlite3 zbar-tools gettext ccache mold
)

# To make .deb files.
packaging_packages=(dpkg-dev file)

# To build for Windows. The libraries that are all headers serve there too.
windows_packages=(
  g++-mingw-w64-x86-64-posix libz-mingw-w64-dev gcc make tcl cmake ninja-build xz-utils zip
  flatbuffers-compiler libflatbuffers-dev libasio-dev libcli11-dev libfmt-dev libspdlog-dev
  nlohmann-json3-dev googletest "${boost_packages[@]}"
)

# To build the page.
page_llvm=19
page_packages=(
  cmake ninja-build esbuild gettext xz-utils wasi-libc {clang,lld,llvm}-"$page_llvm"
  {libc++,libc++abi,libclang-rt}-"$page_llvm"-dev-wasm32
  flatbuffers-compiler libflatbuffers-dev libfmt-dev nlohmann-json3-dev
)

# To run the linters. This clang-tidy skips the system's headers, and so takes half the time.
clang_tidy=clang-tidy-22
lint_packages=(git jq gettext clang-format "$clang_tidy" shellcheck)

# To run those, the sanitizers, fuzzers and benchmarks.
ci_packages=(
  "${test_packages[@]}" "${lint_packages[@]}" clang libclang-rt-dev llvm libbenchmark-dev
)

# Fails on a release whose FlatBuffers is older than 2.0, and on those made from one, such as
# Linux Mint 21. The argument is an os-release file.
require_recent_release() (
  # shellcheck source=/dev/null
  source "$1"
  case ${UBUNTU_CODENAME:-${DEBIAN_CODENAME:-${VERSION_CODENAME:-}}} in
    stretch | buster | bullseye | xenial | bionic | focal | jammy)
      echo "The libraries of ${PRETTY_NAME:-this system} are too old for this game." \
        "It needs Debian 12, Ubuntu 24.04 or a later release. Nothing was installed." >&2
      return 1
      ;;
  esac
)

# Installs whichever of the named packages are missing, and says which first.
install_packages() {
  if ! command -v apt-get >/dev/null; then
    echo "This is not Debian or Ubuntu. The build needs your system's equivalents of: $*" >&2
    return
  fi

  require_recent_release /etc/os-release || return

  local package missing=()
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] ||
      missing+=("$package")
  done
  ((${#missing[@]})) || return 0

  echo "Installing: ${missing[*]}" >&2
  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -q -o Acquire::Retries=3
    -o DPkg::Lock::Timeout=300)
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "There is no sudo here. Install those packages as root, then run this again." >&2
      return 1
    fi
    apt=(sudo "${apt[@]}")
  fi
  # One dead third-party source fails the whole update, though the lists that we need arrived.
  "${apt[@]}" update >&2 || true
  "${apt[@]}" install -y --no-install-recommends "${missing[@]}" >&2
}
