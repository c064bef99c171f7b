name: Release

on:
  push:
    tags: ["v*"]
  # Started by hand, it builds and tests but publishes nothing.
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # The oldest Ubuntu on offer, since a build needs a glibc as new as its builder's.
        os: [ubuntu-22.04, windows-2022, macos-15, macos-15-intel]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    env:
      SDL_AUDIODRIVER: dummy
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"

      - name: Check that the tag names this version
        if: github.ref_type == 'tag'
        run: grep --fixed-strings "__version__ = \"${GITHUB_REF_NAME#v}\"" game/version.py

      - name: Install tools (Linux)
        if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install --yes patchelf xdotool xfonts-base xvfb
      - name: Install tools (Windows)
        if: runner.os == 'Windows'
        run: choco install nsis --yes --no-progress

      - name: Build
        run: python packaging/build.py

      - name: Use the archive (Linux)
        if: runner.os == 'Linux'
        env:
          SDL_FRAMEBUFFER_ACCELERATION: "0"
        run: xvfb-run --server-args "-screen 0 1280x800x24 -noreset" python packaging/prove_linux.py dist/*.tar.xz
      - name: Install and use (Windows)
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          Start-Process -Wait -FilePath (Get-Item dist/*-setup.exe).FullName -ArgumentList /S
          python packaging/smoke.py "$env:LOCALAPPDATA/Programs/Kitchen Table/kitchen-table.exe"
      - name: Use the application (macOS)
        if: runner.os == 'macOS'
        run: python packaging/smoke.py "dist/Kitchen Table.app/Contents/MacOS/kitchen-table"

      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          if-no-files-found: error
          path: |
            dist/*.deb
            dist/*.dmg
            dist/*-setup.exe
            dist/*.tar.xz
            dist/*.zip

  publish:
    if: github.event_name == 'push'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - name: Publish the downloads with their checksums
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum kitchen-table* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes kitchen-table* SHA256SUMS
