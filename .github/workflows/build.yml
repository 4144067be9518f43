name: build

on:
  push:
    branches: [main]
    tags: ["v[0-9]*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    runs-on: ubuntu-latest
    strategy:
      matrix:
        python: ["3.11", "3.15"]
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - run: bash .ci/run

  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-version: 2.9.0-0
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - name: The tag is the version
        if: github.ref_type == 'tag'
        run: python main.py --version | grep -Fx "jakkiebak-toni ${GITHUB_REF_NAME#v}"
      - run: sudo apt-get update && sudo apt-get install -y nsis && pip install -r requirements.txt
      - run: python -m launcher.build
      - uses: actions/upload-artifact@v6
        with:
          name: packages
          path: dist/
          if-no-files-found: error

  start:
    needs: build
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-latest, script: Play on Linux.sh }
          - { os: windows-latest, script: Play on Windows.bat }
          - { os: macos-latest, script: Play on macOS.command, mac: apple-silicon }
          - { os: macos-15-intel, script: Play on macOS.command, mac: intel }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20 # a fatal error waits in its box
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - uses: actions/download-artifact@v7
        with:
          name: packages
          path: dist
      - if: runner.os == 'Linux'
        run: |
          sudo apt-get update && sudo apt-get install -y xvfb xauth ./dist/*.deb
          xvfb-run -a python -m tests.tools.smoke --window /usr/games/jakkiebak-toni
      - if: runner.os == 'Windows'
        shell: pwsh
        run: |
          Start-Process -Wait dist\jakkiebak-toni-windows-setup.exe -ArgumentList /S
          $app = "$env:LOCALAPPDATA\Programs\jakkiebak-toni"
          python -m tests.tools.smoke --window "$app\python\pythonw.exe" -I "$app\app\launcher\unattended.py"
      - if: runner.os == 'macOS'
        run: |
          ditto -xk dist/jakkiebak-toni-macos-${{ matrix.mac }}.zip apps
          python -m tests.tools.smoke --window "$PWD/apps/Jakkiebak & Toni.app/Contents/MacOS/jakkiebak-toni"
      - name: Double-click
        run: |
          "./${{ matrix.script }}" --version | grep jakkiebak-toni

  release:
    if: github.ref_type == 'tag'
    needs: [test, start]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: packages
      - name: Attach the packages
        run: |
          if gh release view "$GITHUB_REF_NAME" >/dev/null 2>&1; then
            gh release upload "$GITHUB_REF_NAME" ./* --clobber
          else
            gh release create "$GITHUB_REF_NAME" ./* --verify-tag --generate-notes
          fi
