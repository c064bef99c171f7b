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
  tests:
    uses: ./.github/workflows/tests.yml

  build:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-2025, macos-15, macos-15-intel]
        include:
          # A build needs a glibc as new as its builder's, so an older system runs in a container.
          - os: ubuntu-latest
            container: python:3.11-bookworm
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        if: runner.os != 'Linux'
        with:
          python-version: "3.11"

      - name: Check that the tag names this version
        if: github.ref_type == 'tag'
        run: grep --fixed-strings "__version__ = \"${GITHUB_REF_NAME#v}\"" game/version.py

      - name: Install tools (Linux)
        if: runner.os == 'Linux'
        run: apt-get update && apt-get install --yes patchelf xauth xdotool xfonts-base xvfb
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
          python packaging/smoke.py --voice "$env:LOCALAPPDATA/Programs/Kitchen Table/kitchen-table.exe"
      - name: Use the application (macOS)
        if: runner.os == 'macOS'
        run: python packaging/smoke.py --voice "dist/Kitchen Table.app/Contents/MacOS/kitchen-table"

      - uses: actions/upload-artifact@v7
        with:
          name: release-${{ matrix.os }}
          if-no-files-found: error
          path: |
            dist/*.deb
            dist/*.dmg
            dist/*-setup.exe
            dist/*.tar.xz
            dist/*.zip

  sources:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Gather the source of the LGPL software
        run: |
          grep '^https:' packaging/lgpl-sources.txt |
            xargs -n 1 curl --fail --location --retry 3 --create-dirs --output-dir lgpl-sources --remote-name
          for archive in lgpl-sources/*; do tar --list --file "$archive" >/dev/null; done
          tar --create --file lgpl-sources.tar lgpl-sources
      - uses: actions/upload-artifact@v7
        with:
          name: release-sources
          if-no-files-found: error
          path: lgpl-sources.tar

  publish:
    if: github.event_name == 'push'
    needs: [tests, build, sources]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: release-*
          merge-multiple: true
      - name: Publish the downloads with their checksums
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum kitchen-table* lgpl-sources.tar > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes kitchen-table* lgpl-sources.tar SHA256SUMS
