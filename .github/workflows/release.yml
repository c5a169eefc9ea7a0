# Tests on each platform, and builds its archive and its wheel. A tag also makes a draft release of them.
name: Release

on:
  push:
    tags: ["v*"]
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
        include:
          - { os: ubuntu-24.04, target: x86_64-unknown-linux-gnu }
          - { os: windows-2025, target: x86_64-pc-windows-msvc }
          - { os: macos-15, target: aarch64-apple-darwin }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - run: cargo test --locked
      # On Linux this builds in a manylinux container, so that old systems can run the result.
      - uses: PyO3/maturin-action@v1
        with:
          target: ${{ matrix.target }}
          rust-toolchain: "1.95"
          manylinux: auto
          args: --release --out wheels
      - run: .ci/try-wheel wheels
      - name: Pack the wheel's binary with its manual
        env:
          NAME: mazestep-${{ matrix.target }}
        run: |
          mkdir dist "$NAME"
          python -m zipfile -e wheels/*.whl unpacked
          install unpacked/*.data/scripts/mazestep* "$NAME"
          cp -r README.md README.zh.md CHANGELOG.md LICENSE LICENSE-UNIFONT docs "$NAME"
          if [[ $RUNNER_OS == Windows ]]; then
            python -m zipfile -c "dist/$NAME.zip" "$NAME"
          else
            tar czf "dist/$NAME.tar.gz" "$NAME"
          fi
          cp wheels/*.whl dist
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.target }}
          path: dist

  draft:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --generate-notes --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
