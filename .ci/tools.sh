# Installs what a fresh machine lacks. Sourced by ./play, tests/run and .ci/run, with $root set.

as_root() {
    if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

# need PROGRAM=PACKAGE...: on Linux, installs the package of each program that is missing.
need() {
    [ "$(uname)" = Linux ] || return 0
    packages=
    for pair; do
        command -v "${pair%=*}" >/dev/null || packages="$packages ${pair#*=}"
    done
    [ -n "$packages" ] || return 0
    echo "Installing$packages." >&2
    if command -v apt-get >/dev/null; then
        as_root apt-get -qq update && as_root env DEBIAN_FRONTEND=noninteractive apt-get -qq -y install $packages
    elif command -v dnf >/dev/null; then
        as_root dnf -q -y install $packages
    else
        echo "Please install$packages with your package manager." >&2
        return 1
    fi </dev/null >/dev/null
}

need_uv() {
    [ "$(uname)" != Darwin ] || suit_a_mac
    uv --version >/dev/null 2>&1 || PATH="$root/.tools/bin:$PATH"
    uv --version >/dev/null 2>&1 && return
    words installing_uv >&2
    version=$(sed -n 's/^uv==//p' "$root/constraints.txt")
    [ "$(uname)" = Darwin ] || python3 -c "import ensurepip" 2>/dev/null || need python3-venv=python3-venv || true
    if [ "$(uname)" != Darwin ] && python3 -m venv "$root/.tools" 2>/dev/null; then
        "$root/.tools/bin/python" -m pip install --quiet "uv==$version" >&2 || true
    else
        curl -LsSf "https://astral.sh/uv/$version/install.sh" | env UV_UNMANAGED_INSTALL="$root/.tools/bin" sh >&2
    fi
    hash -r
    uv --version >/dev/null 2>&1 || fail no_uv
}

suit_a_mac() {
    [ "$(sw_vers -productVersion | cut -d. -f1)" -ge 13 ] || fail old_mac
    # Python 3.14 lacks wheels that the game needs, and calling python3 may open Xcode's installer.
    export UV_PYTHON="${UV_PYTHON:-3.13}" UV_MANAGED_PYTHON=1
    # So would install_name_tool, which uv runs on a new Python. Only programs that embed Python need that.
    if ! xcode-select -p >/dev/null 2>&1; then
        mkdir -p "$root/.tools/no-xcode"
        ln -sf /usr/bin/true "$root/.tools/no-xcode/install_name_tool"
        PATH="$root/.tools/no-xcode:$PATH"
    fi
}

words() {
    sed -n "s/^$1=//p" "$root/voiceclock/languages/en/launch.txt"
}

fail() {
    words "$1" >&2
    exit 1
}

# install_libraries ARGUMENTS...: gives .venv the tested versions. It asks the network only if $offline is empty and it must.
install_libraries() (
    cd "$root" || exit
    .venv/bin/python -c "" 2>/dev/null || uv venv --quiet --clear ${offline:-} .venv || exit
    set -- pip install --quiet --python .venv --constraints constraints.txt --build-constraints constraints.txt "$@"
    uv "$@" --offline 2>/dev/null || uv "$@" ${offline:-}
)

install_for_tests() {
    need_uv
    install_libraries --editable ".[natural]" --group dev
    PATH="$root/.venv/bin:$PATH"
}
