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
  checks:
    runs-on: ubuntu-24.04
    container:
      # Debian, since the checks install its chromium; on Ubuntu that is a snap, which a container cannot run.
      image: swift:6.3-bookworm
      # Debian's Swift 6.2 runs in a mount namespace.
      options: --cap-add SYS_ADMIN --security-opt apparmor=unconfined
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      # The checkout belongs to the runner's user, and the container runs as root.
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      # `swift-6.2` and `arm64` are not required here, since their rig lasts only while Debian sid has Swift 6.2.
      # The job `linux` covers both.
      - run: .ci/run

  linux:
    name: Swift ${{ matrix.swift }} on ${{ matrix.runner }}
    strategy:
      fail-fast: false
      matrix:
        swift: ['6.2', '6.3']
        runner: [ubuntu-24.04, ubuntu-24.04-arm]
    runs-on: ${{ matrix.runner }}
    container: swift:${{ matrix.swift }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - run: swift test
      # On Arm, optimised code is what shows a missing memory barrier.
      - run: MODES=release .ci/checks/concurrency

  macos:
    name: Xcode ${{ matrix.xcode }}
    strategy:
      fail-fast: false
      matrix:
        # The first has Swift 6.2. `default` is the runner's own choice, which follows Apple's releases.
        xcode: ['26.2', default]
    runs-on: macos-26
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - if: matrix.xcode != 'default'
        run: sudo xcode-select --switch /Applications/Xcode_${{ matrix.xcode }}.app
      - run: swift --version
      - run: swift test
      - run: swift run Quickstart
      - run: swift test --package-path Examples/Chirp
      - run: swift run --package-path Examples/Chirp chirp demo

  app:
    name: The Xcode app
    runs-on: macos-26
    timeout-minutes: 60
    defaults:
      run:
        working-directory: Examples/Notes
    steps:
      - uses: actions/checkout@v4
      - name: Test on a simulator, with both plugins
        run: |
          phone="$(xcrun simctl list devices available --json |
            jq -r '[.devices[][] | select(.name | startswith("iPhone"))] | last | .udid')"
          xcodebuild test -scheme Notes -destination "id=$phone" -skipPackagePluginValidation CODE_SIGNING_ALLOWED=NO
      - name: Archive for Mac Catalyst
        run: >-
          xcodebuild archive -scheme Notes -destination 'generic/platform=macOS,variant=Mac Catalyst'
          -skipPackagePluginValidation CODE_SIGNING_ALLOWED=NO
      - name: An edit in the local package breaks the build
        run: |
          build() {
            xcodebuild build -scheme Notes -destination 'generic/platform=iOS Simulator' \
              -skipPackagePluginValidation CODE_SIGNING_ALLOWED=NO
          }
          build
          sed -i '' 's/init() {}/init(limit: Int) {}/' NotesKit/Sources/NotesKit/NoteStore.swift
          if build >log 2>&1; then exit 1; fi
          grep "nothing provides 'Int'" log

  platforms:
    name: Libraries for ${{ matrix.platform }}
    strategy:
      fail-fast: false
      matrix:
        platform: [iOS, tvOS, watchOS, visionOS]
    runs-on: macos-26
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - run: |
          for scheme in TenonUI TenonMocks; do
            xcodebuild build -scheme "$scheme" -destination 'generic/platform=${{ matrix.platform }}' \
              -skipPackagePluginValidation CODE_SIGNING_ALLOWED=NO
          done
