# shellcheck shell=bash
# Debian's source packages, for the libraries that it does not build for the page or for Windows.

sources=${XDG_CACHE_HOME:-$HOME/.cache}/pacman/sources

# Runs apt-get on a private list of source packages, from the machine's own mirrors.
apt_sources() {
  apt-get -qq -o Acquire::Retries=3 -o APT::Sandbox::User="$(id -un)" -o Dir::Cache="$work" \
    -o Dir::Etc::SourceList="$work/sources.list" -o Dir::Etc::SourceParts=- \
    -o Dir::State::Lists="$work/lists" "$@"
}

# Unpacks a source package into the cache, or only the paths in it that match the patterns. It is
# this system's version, unless `release` names another release of Debian.
unpack_source() (
  local package=$1
  shift
  [[ -d $sources/$package ]] && return
  echo "Fetching the source of $package" >&2
  mkdir -p "$sources"
  work=$(mktemp -d "$sources/partial.XXXXXX")
  trap 'rm -rf "$work"' EXIT
  cd "$work" || exit
  mkdir -p lists/partial unpacked
  apt-get indextargets --no-release-info \
    --format "deb-src \$(REPO_URI) ${release:-\$(RELEASE)} \$(COMPONENT)" 'Identifier: Packages' |
    grep -E ' (main|universe)$' | sort -u >sources.list
  # As in install_packages, one dead third-party source must not stop us.
  apt_sources update 2>update.log || true
  apt_sources source --tar-only "$package" >/dev/null || { cat update.log >&2 && exit 1; }
  tar -xf ./*.orig.tar.?z -C unpacked --strip-components=1 --wildcards "$@"
  mv unpacked "$sources/$package"
)
