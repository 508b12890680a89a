# shellcheck shell=bash
# Sourced by the scripts that build and test. Each need_* installs what is missing, and says so
# first.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
cache=${XDG_CACHE_HOME:-$HOME/.cache}/facedown
export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$cache/target}

say() { printf '\n== %s\n' "$*" >&2; }
has() { command -v "$1" >/dev/null; }
# Makes the folder, and gives its full path.
folder() { mkdir -p "$1" && (cd "$1" && pwd); }

crate_version() { sed -n 's/^version = "\(.*\)"$/\1/p' "$root/Cargo.toml"; }

fail() {
  echo "$*" >&2
  exit 1
}

need_packages() {
  local missing=() package sudo=()
  if ! has apt-get; then
    say "This is not Debian or Ubuntu. If the next step fails," \
      "install your system's equivalents of: $*"
    return
  fi
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] ||
      missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  say "Installing with apt-get: ${missing[*]}"
  ((EUID == 0)) || sudo=(sudo)
  "${sudo[@]}" apt-get update -qq
  "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq \
    --no-install-recommends "${missing[@]}" >/dev/null
}

# macOS and Windows come with their webview.
need_webview() {
  [[ $(uname) != Linux ]] ||
    need_packages build-essential pkg-config libwebkit2gtk-4.1-dev libgtk-3-dev libxdo-dev \
    libssl-dev
}

need_component() {
  cargo "$1" --version >/dev/null 2>&1 && return
  say "Installing with rustup: $2"
  rustup component add "$2"
}

# Where rustup cannot fetch a target, the rest of the calling script uses conda-forge's Rust, which
# has them all.
need_target() {
  [[ -d $(rustc --print sysroot)/lib/rustlib/$1 ]] && return
  local version=1.93.1 conda=$cache/rust
  if [[ ! -d $conda/lib/rustlib/$1 ]]; then
    say "Installing with rustup: the target $1"
    rustup target add "$1" && return
    has micromamba || fail "rustup could not add the Rust target $1."
    say "Installing with micromamba: Rust $version and its targets, in $conda"
    micromamba create -y -q -p "$conda" -c conda-forge "rust=$version" \
      rust-std-{wasm32-unknown-unknown,x86_64-pc-windows-msvc}="$version" \
      rust-std-aarch64-{linux-android,apple-ios,apple-darwin}="$version"
  fi
  export PATH=$conda/bin:$PATH CARGO_TARGET_DIR=$CARGO_TARGET_DIR/conda \
    CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_LINKER=cc
}

# The tool has to be of the very version that the lock file has of the library.
need_wasm_bindgen() {
  local version
  version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' "$root/Cargo.lock")
  PATH=$cache/wasm-bindgen-$version/bin:$PATH
  [[ $(wasm-bindgen --version 2>/dev/null) == "wasm-bindgen $version"* ]] && return
  say "Installing with cargo: wasm-bindgen $version, in $cache"
  cargo install --quiet --debug wasm-bindgen-cli --version "$version" --bin wasm-bindgen \
    --root "$cache/wasm-bindgen-$version"
}

# The manifest, the activity and Dioxus.toml are written for this version.
need_dx() {
  local version=0.7.10
  PATH=$cache/dx/bin:$PATH
  [[ $(dx --version 2>/dev/null) == *" $version"* ]] && return
  say "Installing with cargo: dx $version, in $cache/dx"
  # Not a debug build, which may overflow the small stack that Windows gives a program.
  cargo install --quiet --locked dioxus-cli --version "$version" --root "$cache/dx"
}

need_actionlint() {
  PATH=$PATH:$cache/actionlint/bin
  has actionlint && return
  say "Installing actionlint, in $cache/actionlint"
  if has micromamba; then
    micromamba create -y -q -p "$cache/actionlint" -c conda-forge actionlint
  else
    has go || need_packages golang-go
    GOBIN=$cache/actionlint/bin go install github.com/rhysd/actionlint/cmd/actionlint@v1.7.1
  fi
}

# Sets `ktlint` to the command that runs it.
# shellcheck disable=SC2034
need_ktlint() {
  local version=1.8.0 home=$cache/ktlint
  if has micromamba; then
    ktlint=(micromamba run -p "$home" ktlint)
    [[ -x $home/bin/ktlint ]] && return
    say "Installing with micromamba: ktlint $version, in $home"
    micromamba create -y -q -p "$home" -c conda-forge "ktlint=$version"
  else
    has java || need_packages default-jre-headless
    ktlint=(java -jar "$home/ktlint.jar")
    [[ -f $home/ktlint.jar ]] && return
    need_packages curl
    say "Downloading ktlint $version, to $home"
    curl -fsSL --create-dirs \
      -o "$home/ktlint.jar" "https://github.com/pinterest/ktlint/releases/download/$version/ktlint"
  fi
}

need_node() {
  PATH=$cache/node/bin:$PATH
  has npm && node -e 'process.exit(parseInt(process.versions.node) < 20 ? 1 : 0)' && return
  if has micromamba; then
    say "Installing with micromamba: Node.js, in $cache/node"
    micromamba create -y -q -p "$cache/node" -c conda-forge nodejs
  else
    need_packages nodejs npm
    node -e 'process.exit(parseInt(process.versions.node) < 20 ? 1 : 0)' ||
      fail "The browser tests need Node.js 20 or later."
  fi
}

need_browser_tests() {
  need_node
  has chromium || [[ -n ${CHROMIUM:-} ]] || need_packages chromium
  has python3 || need_packages python3
  [[ $root/node_modules/.package-lock.json -nt $root/package-lock.json ]] && return
  say "Installing with npm: Playwright and the JavaScript linters, in node_modules"
  (cd "$root" && npm ci --no-audit --no-fund)
}

# Firefox and WebKitGTK's MiniBrowser, each with its WebDriver.
need_other_browsers() {
  has firefox-esr || [[ -n ${FIREFOX:-} ]] || need_packages firefox-esr
  has WebKitWebDriver || need_packages webkit2gtk-driver
  PATH=$PATH:$cache/geckodriver/bin
  has geckodriver && return
  say "Installing geckodriver, in $cache/geckodriver"
  if has micromamba; then
    micromamba create -y -q -p "$cache/geckodriver" -c conda-forge geckodriver
  else
    cargo install --quiet --debug --locked geckodriver --root "$cache/geckodriver"
  fi
}
