name: CI
on: [push, pull_request]
permissions:
  contents: read
defaults:
  run:
    shell: bash
jobs:
  checks:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
      - run: rustup toolchain install 1.95 --profile minimal --component clippy,rustfmt --target wasm32-unknown-emscripten && rustup default 1.95
      - run: .ci/run

  packages:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-latest, tools: sudo apt-get update && sudo apt-get install -y mono-mcs, parts: command c unity npm crates }
          - { os: macos-latest, tools: brew install mono, parts: command c unity crates }
          - { os: windows-latest, tools: 'choco install -y mono && echo "C:\Program Files\Mono\bin" >> "$GITHUB_PATH"', parts: command c unity crates }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
      - run: rustup toolchain install 1.95 --profile minimal --target wasm32-unknown-emscripten && rustup default 1.95
      - run: ${{ matrix.tools }}
      - run: cargo test --workspace --locked --no-fail-fast
      - run: CC=clang scripts/package dist ${{ matrix.parts }}
      - uses: actions/upload-artifact@v4
        with:
          name: fracas-${{ matrix.os }}
          path: dist

  phones:
    runs-on: macos-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 --profile minimal --target aarch64-linux-android,aarch64-apple-ios && rustup default 1.95
      - run: scripts/build-phone android && scripts/build-phone ios
