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
    # On a Mac, Python 3.14 lacks wheels that the game needs, and calling python3 may open Xcode's installer.
    [ "$(uname)" != Darwin ] || export UV_PYTHON="${UV_PYTHON:-3.13}" UV_MANAGED_PYTHON=1
    uv --version >/dev/null 2>&1 || PATH="$root/.tools/bin:$PATH"
    uv --version >/dev/null 2>&1 && return
    echo "Installing uv, which fetches Python and the libraries." >&2
    [ "$(uname)" = Darwin ] || python3 -c "import ensurepip" 2>/dev/null || need python3-venv=python3-venv || true
    if [ "$(uname)" != Darwin ] && python3 -m venv "$root/.tools" 2>/dev/null; then
        "$root/.tools/bin/python" -m pip install --quiet "uv>=0.8,<1" >&2
    else
        curl -LsSf https://astral.sh/uv/install.sh | env UV_UNMANAGED_INSTALL="$root/.tools/bin" sh >&2
    fi
}
