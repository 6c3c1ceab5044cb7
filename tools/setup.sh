# shellcheck shell=bash
# Installing and building, for the scripts in tools/ and for CI. It all prints to stderr and reads
# nothing, as stdin and stdout belong to the engine.

root=$(dirname "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")")
cores=$(getconf _NPROCESSORS_ONLN)
build_packages=(g++ make cmake libboost-program-options-dev libboost-test-dev libbenchmark-dev
  libedit-dev libfmt-dev libuchardet-dev nlohmann-json3-dev)
# shellcheck disable=SC2034  # for the scripts that read this one
test_packages=(git pkg-config python3 libsimde-dev quarry xvfb xauth xdotool openbox)
# What is fetched without being installed: libraries' sources, and tools that Debian lacks.
downloads=${XDG_CACHE_HOME:-$HOME/.cache}/amazons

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
  # One source that is down need not matter, and if it does, the next line says so.
  "${as_root[@]}" apt-get update -qq || true
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq \
    --no-install-recommends -o Acquire::Retries=3 -o DPkg::Lock::Timeout=600 "${missing[@]}"
} </dev/null >&2

# download_once NAME COMMAND...: runs the command in a new folder $downloads/NAME, unless it has
# succeeded there before.
download_once() {
  local folder=$downloads/$1
  mkdir -p "$downloads"
  (
    flock 9
    [[ -f $folder/.complete ]] && exit
    rm -rf "$folder"
    mkdir "$folder" && cd "$folder" || exit
    "${@:2}"
    touch .complete
  ) 9>"$folder.lock"
} </dev/null >&2

# fetch_packages KIND APT-ARGUMENT...: runs apt-get in the folder apt/, with package lists of our own
# from the system's mirrors. So neither root nor a change to the system's lists is needed.
fetch_packages() {
  mkdir -p apt/lists/partial
  apt-get indextargets --format "$1 \$(REPO_URI) \$(RELEASE) main" 'Identifier: Packages' \
    'Component: main' "Origin: $(dpkg-vendor --query Vendor)" | sort -u >apt/sources.list
  local apt=(apt-get -qq -o Acquire::Retries=3 -o "APT::Sandbox::User=$(id -un)"
    -o "Dir::Etc::SourceList=$PWD/apt/sources.list" -o Dir::Etc::SourceParts=-
    -o "Dir::State::Lists=$PWD/apt/lists" -o "Dir::Cache=$PWD/apt"
    -o APT::Architectures::=arm64 -o Acquire::Languages=none)
  "${apt[@]}" update
  (cd apt && "${apt[@]}" "${@:2}")
}

# unpack_source PACKAGE PATTERN
unpack_source() {
  fetch_packages deb-src source --download-only "$1"
  tar --extract --file apt/*.orig.tar.?z --strip-components=1 --wildcards "$2"
  rm -r apt
}

# source_of HEADER PATTERN: prints the folder with those sources of the library that has this header.
source_of() {
  local - package source
  set -e  # which is off inside $(...)
  package=$(dpkg-query --search "/usr/include/$1" | cut -d: -f1)
  source=$(dpkg-query --show --showformat='${source:Package}' "$package")
  download_once "$source-source" unpack_source "$source" "$2"
  echo "$downloads/$source-source"
}

# conda_tools NAME PACKAGE...: installs packages of conda-forge in $downloads/NAME/bin.
conda_tools() {
  if [[ ! -f $downloads/$1/.complete ]] && ! command -v micromamba >/dev/null; then
    echo "Debian lacks ${*:2}. Please put micromamba, conda-forge's installer, on the PATH." >&2
    return 1
  fi
  download_once "$1" micromamba create --yes --quiet --override-channels --channel conda-forge \
    --prefix "$downloads/$1/tools" "${@:2}"
  ln -sfn tools/bin "$downloads/$1/bin"
}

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
    cmake --build "$root/build" --parallel "$cores" --target "$1"
  ) 9>"$root/build/.lock"
} </dev/null >&2
