# shellcheck shell=bash
# Installing and building, for tools/run, tools/test and CI. It all prints to stderr and reads
# nothing, as stdin and stdout belong to the engine.

root=$(dirname "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")")
build_packages=(g++ make cmake libboost-program-options-dev libboost-test-dev libbenchmark-dev
  libfmt-dev nlohmann-json3-dev)

has_apt() { command -v apt-get >/dev/null && command -v dpkg-query >/dev/null; }

# Installs those of the named Debian packages that are missing.
install_packages() {
  has_apt || return 0
  local package missing=() as_root=()
  for package in "$@"; do
    [[ $(dpkg-query -W -f='${Status}' "$package" 2>/dev/null) == *'ok installed'* ]] ||
      missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "Please run this as root, then try again: apt-get install ${missing[*]}"
      return 1
    fi
    as_root=(sudo)
  fi
  echo "Installing with ${as_root[*]:+sudo }apt-get: ${missing[*]}"
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}"
} </dev/null >&2

# Brings a target in build/ up to date. The lock lets a manager start two engines at once.
build() {
  mkdir -p "$root/build"
  (
    if command -v flock >/dev/null; then flock 9; fi
    install_packages "${build_packages[@]}"
    if [[ ! -f $root/build/cmake_install.cmake ]] && ! cmake -S "$root" -B "$root/build"; then
      has_apt || echo "There is no apt here. Please install your system's packages for these," \
        "then try again: ${build_packages[*]}"
      exit 1
    fi
    cmake --build "$root/build" --parallel "$(getconf _NPROCESSORS_ONLN)" --target "$1"
  ) 9>"$root/build/.lock"
} </dev/null >&2
