# Builds the app for each system, and smoke-tests it. This workflow has not been run yet.
name: Apps

on:
  workflow_dispatch:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  app:
    strategy:
      fail-fast: false
      matrix:
        # The oldest Ubuntu, since a Linux app runs on systems no older than the one that built it.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"

      - name: Install Qt's libraries and a screen
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y libdbus-1-3 libegl1 libfontconfig1 libgl1 libglib2.0-0 libxkbcommon0 \
            libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1 libxcb-shape0 libxkbcommon-x11-0 xdotool xvfb
      - name: Install NSIS
        if: runner.os == 'Windows'
        run: choco install nsis --yes --no-progress

      - name: Build
        run: |
          python -m pip install ".[package]"
          python -m PyInstaller packaging/argdesk.spec

      # An archive keeps the links and permissions that an artifact would lose.
      - name: Try and pack the Linux app
        if: runner.os == 'Linux'
        run: |
          xvfb-run -a python -m pytest packaging/smoke --app=dist/argdesk
          tar -C dist -cJf dist/argdesk-linux.tar.xz argdesk
      - name: Try the Windows installer
        if: runner.os == 'Windows'
        run: python -m pytest packaging/smoke --app="$(ls dist/argdesk-*-setup.exe)"
      - name: Try and pack the macOS app
        if: runner.os == 'macOS'
        run: |
          python -m pytest packaging/smoke --app=dist/argdesk.app
          ditto -c -k --keepParent dist/argdesk.app dist/argdesk-macos.zip

      - uses: actions/upload-artifact@v4
        with:
          name: argdesk-${{ runner.os }}
          path: dist/argdesk-*
          if-no-files-found: error
