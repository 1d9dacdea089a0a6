# Builds the downloads for a tag such as v0.2.0, and publishes them as its release. It has never been run.
name: Release
on:
  push:
    tags: ["v*"]

jobs:
  macos:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable && rustup target add aarch64-apple-darwin x86_64-apple-darwin
      - run: cargo install --locked cargo-about@0.9.3 --features cli
      - run: packaging/release aarch64-apple-darwin x86_64-apple-darwin
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: target/downloads/hiddenword-macos-*

  publish:
    needs: macos
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable && rustup target add {x86_64,aarch64}-unknown-linux-musl x86_64-pc-windows-gnu
      - run: sudo apt-get update && sudo apt-get install -y buildah
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: pip install 'cargo-zigbuild==0.24.*' 'ziglang==0.17.*'
      - run: cargo install --locked cargo-about@0.9.3 --features cli
      - run: cargo install --locked cargo-deb@3.8.0
      # First, so that the checksums cover these too.
      - uses: actions/download-artifact@v4
        with:
          name: macos
          path: target/downloads
      - run: packaging/release
      - run: gh release create "$GITHUB_REF_NAME" target/downloads/* --verify-tag --notes-file CHANGELOG.md
        env:
          GH_TOKEN: ${{ github.token }}
