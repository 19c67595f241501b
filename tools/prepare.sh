# shellcheck shell=sh
# Sourced by the scripts that build hopsnake, from the top of the checkout: what to install, and how.

# shellcheck disable=SC2034 # the lists are for the scripts that source this
BUILD_PACKAGES="gcc libc6-dev make cmake pkg-config libuv1-dev libncurses-dev libssl-dev
    libjansson-dev libcurl4-openssl-dev libmicrohttpd-dev libsqlite3-dev libinih-dev
    libutf8proc-dev"
# shellcheck disable=SC2034
TEST_PACKAGES="libcmocka-dev libvterm-dev ncurses-term python3 parallel"

say() {
    echo "$@" >&2
}

is_installed() {
    dpkg-query -W -f '${db:Status-Status}\n' "$1" 2>/dev/null | grep -qx installed
}

as_root() {
    if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo "$@"; fi
}

may_use_sudo() {
    command -v sudo >/dev/null && [ -t 0 ] || return 1
    printf 'Install them with sudo apt-get? [Y/n] ' >&2
    read -r answer || return 1
    case $answer in '' | [Yy]*) ;; *) return 1 ;; esac
}

# Installs those of the named Debian packages that are missing. Elsewhere, CMake finds out.
install_packages() {
    wanted=$*
    command -v apt-get >/dev/null || return 0
    missing=
    for package; do
        is_installed "$package" || missing="$missing $package"
    done
    [ -n "$missing" ] || return 0

    say "hopsnake needs these packages:$missing"
    if [ "$(id -u)" -ne 0 ] && ! may_use_sudo; then
        say "Install them, then try again:"
        say "  sudo apt-get install --no-install-recommends$missing"
        exit 1
    fi
    as_root apt-get update -qq >&2 </dev/null
    # shellcheck disable=SC2086 # one word for each package
    as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends $missing >&2 </dev/null
}

cores() {
    getconf _NPROCESSORS_ONLN
}

# configure FOLDER [CMAKE OPTION...]
configure() {
    folder=$1
    shift
    cmake -S . -B "$folder" "$@" >/dev/null && return
    say "hopsnake could not be configured. It needs these, by their Debian names:"
    say "  $wanted"
    say "docs/installing.md has the steps for other systems."
    exit 1
}

# build FOLDER [TARGET]. Shows each step on one line of a terminal, and everything if it fails.
build() {
    log=$1/build.log
    { cmake --build "$1" --parallel "$(cores)" --target "${2:-all}" 2>&1 || echo FAILED; } |
        tee "$log" | while read -r line; do
        case $line in *Building*) [ ! -t 2 ] || printf '\r%.70s\033[K' "$line" >&2 ;; esac
    done
    [ ! -t 2 ] || printf '\r\033[K' >&2
    [ "$(tail -n 1 "$log")" = FAILED ] || return 0
    grep -v '^\[' "$log" >&2
    exit 1
}
