name: Tests

on:
  push:
    branches: ["**"] # A tag is tested by the release.
  workflow_call:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-2025, macos-15, macos-15-intel, ubuntu-24.04]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    env:
      PY_PYTHON: "3.11" # Windows' `py` would take the newest.
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"

      - name: Install tools (Linux)
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install --yes fonts-droid-fallback fonts-noto-color-emoji fonts-noto-core poppler-utils xvfb

      - name: The README's test command (Unix)
        if: runner.os != 'Windows'
        run: |
          command=$(grep -m 1 'bin/pytest' README.md)
          bash -c "$command"
      - name: The README's test command (PowerShell 5.1)
        if: runner.os == 'Windows'
        shell: powershell
        run: Invoke-Expression (Select-String -List -SimpleMatch -Pattern 'Scripts\pytest' -Path README.md).Line

      - name: The speech library, and each table in a real window
        if: ${{ !cancelled() }}
        run: |
          case $RUNNER_OS in
          Linux) SDL_FRAMEBUFFER_ACCELERATION=0 xvfb-run --server-args "-screen 0 1280x800x24 -noreset" .venv/bin/pytest tests/native ;;
          macOS) .venv/bin/pytest tests/native ;;
          Windows) .venv/Scripts/pytest tests/native ;;
          esac

      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: screenshots-${{ matrix.os }}
          path: build/screenshots
