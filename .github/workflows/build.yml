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
      - run: sudo apt-get update && sudo apt-get install -y xvfb xdotool x11-xkb-utils
      - run: bash .ci/run

  app:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A Linux build needs a glibc as new as the builder's, and an image outlives a runner.
          - os: ubuntu-latest
            image: python:3.13-bookworm
            script: ./Play on Linux.sh
            program: jakkiebak-toni
          - os: windows-latest
            script: ./Play on Windows.bat
            program: jakkiebak-toni.exe
          - os: macos-latest
            script: ./Play on macOS.command
            program: Jakkiebak & Toni.app/Contents/MacOS/Jakkiebak & Toni
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.image }}
    timeout-minutes: 20 # a fatal error waits in its box
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        if: ${{ !matrix.image }}
        with:
          python-version: "3.13"
      - name: The tag is the version
        if: github.ref_type == 'tag'
        run: python main.py --version | tr -d '\r' | grep -Fx "jakkiebak-toni ${GITHUB_REF_NAME#v}"
      - name: Double-click
        run: |
          "${{ matrix.script }}" --version | grep jakkiebak-toni
      - name: Build and pack
        run: python -m launcher.build && python -m launcher.pack
      - name: Unpack and play
        env:
          PROGRAM: unzipped/jakkiebak-toni/${{ matrix.program }}
        run: |
          unzip -q dist/*.zip -d unzipped
          if [ "$RUNNER_OS" = Linux ]; then
            apt-get update && apt-get install -y xvfb xauth
            screen="xvfb-run -a"
          fi
          ${screen:-} python -m tests.tools.smoke --window "$PROGRAM" unzipped/jakkiebak-toni
          if [ "$RUNNER_OS" = macOS ]; then
            lipo "$PROGRAM" -verify_arch x86_64 arm64
            codesign --verify --deep --strict unzipped/jakkiebak-toni/*.app
          fi
      - uses: actions/upload-artifact@v6
        with:
          name: jakkiebak-toni-${{ runner.os }}
          path: dist/*.zip
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [test, app]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - name: Attach the zips
        run: |
          if gh release view "$GITHUB_REF_NAME" >/dev/null 2>&1; then
            gh release upload "$GITHUB_REF_NAME" ./*.zip --clobber
          else
            gh release create "$GITHUB_REF_NAME" ./*.zip --verify-tag --generate-notes
          fi
