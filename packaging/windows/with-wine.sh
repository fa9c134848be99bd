#!/usr/bin/env bash
# Build and try the Windows app on Linux. It needs wine 10, nsis, xvfb, micromamba and uv.
#
#   with-wine.sh build           the installer, in $WORK/dist
#   with-wine.sh smoke [ARGS]    install it, run the smoke test and uninstall it
#   with-wine.sh python ARGS     Windows' Python, as in: python -m pytest tests --ignore tests/ui
set -euo pipefail
cd "$(dirname "$0")/../.."
mkdir -p "${WORK:=build/wine}"
WORK=$(realpath "$WORK")

# Wine lacks a function that NumPy needs, so Microsoft's C library stands in. The others would wait for a click.
export WINEDLLOVERRIDES="ucrtbase=n,b;mscoree,mshtml,winedbg.exe,winemenubuilder.exe="
export WINEPREFIX=$WORK/prefix WINEDEBUG=-all LANG=C.UTF-8

windows_path() { echo "Z:${1//\//\\}"; }

# Windows' Python cannot start on a redirected file, only on a pipe.
python() {
  # shellcheck disable=SC2016
  WINEPATH="$(windows_path "$WORK/python");$(windows_path "$WORK/python/Library/bin")" \
    PYTHONPATH=$(windows_path "$PWD") xvfb-run -a -s "-screen 0 1400x900x24" \
    sh -c 'wine "$@"; status=$?; wineserver -k; exit $status' - "$WORK/python/python.exe" "$@" < <(:) 2>&1 | cat
}

prepare() {
  if [ ! -e "$WORK/python/python.exe" ]; then
    micromamba create -y -q -p "$WORK/python" --platform win-64 -c conda-forge python=3.11
  fi
  # Later releases of Qt use the ICU of Windows, which wine lacks.
  uv pip install -q --python-platform x86_64-pc-windows-msvc --python-version 3.11 \
    --target "$WORK/python/Lib/site-packages" -r pyproject.toml --extra package --extra test "PySide6-Essentials<6.10"
  if [ ! -e "$WINEPREFIX" ]; then
    xvfb-run -a sh -c 'winecfg -v win10; wineserver -w'
    cp --remove-destination "$WORK/python/ucrtbase.dll" "$WINEPREFIX/drive_c/windows/system32/"
  fi
}

case "${1:-}" in
build)
  prepare
  python -m PyInstaller -y --distpath "$(windows_path "$WORK/dist")" --workpath "$(windows_path "$WORK/build")" \
    packaging/argdesk.spec
  if grep -rl --include='*.dll' "Wine builtin DLL" "$WORK/dist/argdesk"; then
    echo "These are wine's own libraries, and would not work on Windows." >&2
    exit 1
  fi
  rm -f "$WORK"/dist/*-setup.exe
  makensis -V2 -DAPP="$WORK/dist/argdesk" packaging/windows/installer.nsi
  ls "$WORK"/dist/*-setup.exe
  ;;
smoke)
  python -m pytest packaging/smoke --app="$(windows_path "$(ls "$WORK"/dist/*-setup.exe)")" "${@:2}"
  ;;
python)
  prepare
  python "${@:2}"
  ;;
*)
  sed -n '2,6s/^# \?//p' "packaging/windows/$(basename "$0")" >&2
  exit 2
  ;;
esac
