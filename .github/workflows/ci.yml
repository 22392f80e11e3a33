name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  linux:
    runs-on: ubuntu-24.04
    # Debian, since the checks install its chromium; on Ubuntu that is a snap, which a container cannot run.
    container: swift:6.3-bookworm
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      # The checkout belongs to the runner's user, and the container runs as root.
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: apt-get update -qq && apt-get install -qq -y --no-install-recommends python3
      - run: .ci/run

  macos:
    runs-on: macos-26
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - run: swift --version
      - run: swift test
      - run: swift run Quickstart
      - run: swift test --package-path Examples/Chirp
      - run: swift run --package-path Examples/Chirp chirp demo

  ios:
    runs-on: macos-26
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        scheme: [TenonUI, TenonMocks]
    steps:
      - uses: actions/checkout@v4
      - run: >-
          xcodebuild build -scheme ${{ matrix.scheme }} -destination 'generic/platform=iOS'
          -skipPackagePluginValidation CODE_SIGNING_ALLOWED=NO
