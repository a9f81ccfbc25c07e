# Builds an archive for each system, and for a tag makes a release of them.
name: Archives

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  site:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable && rustup default stable
      - run: cargo xtask web
      - uses: actions/upload-artifact@v4
        with:
          name: site
          path: target/web

  archive:
    needs: site
    strategy:
      fail-fast: false
      matrix:
        include:
          # The program needs a glibc as new as the one that it is built against, here 2.35.
          - system: ubuntu-24.04
            container: buildpack-deps:jammy
          - system: macos-latest
          - system: macos-15-intel
          - system: windows-latest
    runs-on: ${{ matrix.system }}
    container: ${{ matrix.container }}
    # This runner retires in August 2027, and releases must outlast it.
    continue-on-error: ${{ matrix.system == 'macos-15-intel' }}
    steps:
      - uses: actions/checkout@v4
      - if: matrix.container
        run: |
          curl --fail --silent --show-error https://sh.rustup.rs | sh -s -- -y --profile minimal
          echo "$HOME/.cargo/bin" >> "$GITHUB_PATH"
      - run: rustup update stable && rustup default stable
      - uses: actions/download-artifact@v4
        with:
          name: site
          path: target/web
      - run: cargo xtask dist target/web
      - uses: actions/upload-artifact@v4
        with:
          name: archive-${{ matrix.system }}
          path: target/dist

  release:
    if: github.ref_type == 'tag'
    needs: archive
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: archive-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --generate-notes ./wildstack-*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
