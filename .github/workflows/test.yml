name: Test

on:
  pull_request:
  push:
    branches: [main]
  workflow_call:

permissions:
  contents: read

concurrency:
  group: test-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

defaults:
  run:
    shell: bash

jobs:
  # Every check. The runner has Chromium, Firefox and Node.js.
  linux:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
        with:
          # cargo-semver-checks reads the last release.
          fetch-depth: 0
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - run: rustup target add wasm32-unknown-unknown
      - run: sudo apt-get update && sudo apt-get install -y valgrind
      - uses: taiki-e/install-action@v2
        with:
          tool: cargo-deny,cargo-semver-checks
      - uses: Swatinem/rust-cache@v2
      - name: Check that the comparison with the last release will not be skipped
        run: (! scripts/semver --lacks | grep .)
      - run: scripts/test

  # The tests of the crates and of the Python package, without the browser and the manual.
  other:
    strategy:
      fail-fast: false
      matrix:
        os: [macos-15, windows-2025]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - uses: Swatinem/rust-cache@v2
      - run: cargo test --locked --no-fail-fast
      - name: Test the Python package
        if: ${{ !cancelled() }}
        run: |
          python -m pip install --upgrade pip
          python -m pip install --editable '.[all]' --group dev
          python -m pytest --numprocesses auto --ignore python/tests/browser \
            --ignore python/tests/test_snippets.py

  oldest-rust:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - run: |
          version=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
          rustup toolchain install --profile minimal "$version"
          cargo "+$version" check --locked
