name: build

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    runs-on: ubuntu-24.04
    strategy:
      matrix:
        python: ["3.11", "3.15"]
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - run: sudo apt-get update && sudo apt-get install -y xvfb xdotool x11-xkb-utils
      - run: bash .ci/run

  app:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A Linux build runs only where glibc is at least as new, so use the oldest runner.
          - os: ubuntu-22.04
            script: ./Play on Linux.sh
            program: jakkiebak-toni
          - os: windows-latest
            script: ./Play on Windows.bat
            program: jakkiebak-toni.exe
          - os: macos-latest
            script: ./Play on macOS.command
            program: Jakkiebak & Toni.app/Contents/MacOS/Jakkiebak & Toni
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - name: Double-click
        run: |
          "${{ matrix.script }}" --version | grep jakkiebak-toni
      - name: Build
        run: python -m launcher.build
      - name: Play
        run: python -m tests.tools.smoke "dist/jakkiebak-toni/${{ matrix.program }}"
      - name: Pack, keeping links and permissions
        if: runner.os != 'Windows'
        run: tar -C dist -czf dist/jakkiebak-toni.tar.gz jakkiebak-toni && rm -r dist/jakkiebak-toni
      - uses: actions/upload-artifact@v4
        with:
          name: jakkiebak-toni-${{ runner.os }}
          path: dist
