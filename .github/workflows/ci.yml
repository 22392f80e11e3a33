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

defaults:
  run:
    shell: bash

# Steps with `!cancelled()` also run after a failure, so that one run tells as much as it can.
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
      - uses: actions/checkout@v5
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
      - uses: actions/checkout@v5
      - run: swift test --no-parallel
      # On Arm, optimised code is what shows a missing memory barrier.
      - run: MODES=release .ci/checks/concurrency

  servers:
    name: ${{ matrix.package }}
    strategy:
      fail-fast: false
      matrix:
        package: [TenonHummingbird, TenonVapor]
    runs-on: ubuntu-24.04
    container: swift:6.3
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - run: apt-get update && apt-get install -y --no-install-recommends libsqlite3-dev
      - run: swift test --package-path Integrations/${{ matrix.package }}

  pins:
    name: Write Package.resolved on Linux
    runs-on: ubuntu-24.04
    container: swift:6.3
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
      # The step that docs/tools.md gives.
      - run: TENON_SWIFT_SYNTAX=package swift package --package-path Examples/Chirp resolve
      - uses: actions/upload-artifact@v4
        with:
          name: pins
          path: Examples/Chirp/Package.resolved
          if-no-files-found: error

  macos:
    name: The package with ${{ matrix.xcode }} on ${{ matrix.runner }}
    needs: pins
    if: ${{ !cancelled() }}
    strategy:
      fail-fast: false
      matrix:
        include:
          # Swift 6.2, 6.3 and 6.4.
          - { runner: macos-15, xcode: Xcode_26.0.1 }
          - { runner: macos-26, xcode: Xcode_26.6 }
          - { runner: xcode-27, xcode: Xcode }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 90
    env:
      DEVELOPER_DIR: /Applications/${{ matrix.xcode }}.app/Contents/Developer
    steps:
      - uses: actions/checkout@v5
      - run: xcodebuild -version && swift --version
      - run: swift test --no-parallel --skip Hosted
        timeout-minutes: 40
      # In a process of their own, so that a view which traps hides no other result.
      - name: TenonUI's views in SwiftUI and AppKit
        if: ${{ !cancelled() }}
        run: swift test --skip-build --filter Hosted
        timeout-minutes: 20
      - if: ${{ !cancelled() }}
        run: swift run Quickstart
      - if: ${{ !cancelled() }}
        uses: actions/download-artifact@v4
        with:
          name: pins
          path: Examples/Chirp
      - name: Linux's Package.resolved is accepted
        if: ${{ !cancelled() }}
        run: swift package --package-path Examples/Chirp --force-resolved-versions resolve
      - if: ${{ !cancelled() }}
        run: swift test --package-path Examples/Chirp
      - if: ${{ !cancelled() }}
        run: swift run --package-path Examples/Chirp chirp demo

  app:
    name: Notes, ${{ matrix.name }}
    strategy:
      fail-fast: false
      matrix:
        include:
          # No runner has a simulator of the oldest iOS that Tenon supports, so the first entry fetches one.
          - { name: ios-17, runner: macos-15, xcode: Xcode_26.2, fetch: '17.5' }
          - { name: xcode-26.2, runner: macos-15, xcode: Xcode_26.2 }
          - { name: xcode-26.6, runner: macos-26, xcode: Xcode_26.6 }
          - { name: xcode-27, runner: xcode-27, xcode: Xcode }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 90
    env:
      DEVELOPER_DIR: /Applications/${{ matrix.xcode }}.app/Contents/Developer
    defaults:
      run:
        shell: bash
        working-directory: Examples/Notes
    steps:
      - uses: actions/checkout@v5
      - if: matrix.fetch
        run: xcodebuild -downloadPlatform iOS -buildVersion ${{ matrix.fetch }}
      - name: Test on the oldest simulator, with both plugins
        run: ../../.github/notes test -destination "id=$(../../.github/oldest-iphone)"
      - name: Build the apps that the job `launch` runs
        if: ${{ !cancelled() }}
        run: |
          for configuration in Debug Release; do
            ../../.github/notes build -configuration "$configuration" -destination 'generic/platform=iOS Simulator'
          done
          # An artifact loses its files' permissions.
          cd "$RUNNER_TEMP/derived/Build/Products"
          tar -cf "$RUNNER_TEMP/apps.tar" {Debug,Release}-iphonesimulator/Notes.app
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: apps-${{ matrix.name }}
          path: ${{ runner.temp }}/apps.tar
      - name: Archive for Mac Catalyst
        if: ${{ !cancelled() }}
        run: ../../.github/notes archive -destination 'generic/platform=macOS,variant=Mac Catalyst'
      - name: TenonUI's views and storyboards in SwiftUI and UIKit
        if: ${{ !cancelled() }}
        timeout-minutes: 30
        run: |
          # These tests need an app around them. Xcode compiles whatever is in the test target's folder.
          cp ../../Tests/TenonUITests/{Hosted,Storyboard}/* NotesTests
          ../../.github/notes test -destination "id=$(../../.github/oldest-iphone)" -parallel-testing-enabled NO
      - name: An edit in the local package breaks the build
        if: ${{ !cancelled() }}
        run: |
          build() { ../../.github/notes build -destination 'generic/platform=iOS Simulator'; }
          build
          sed -i '' 's/init() {}/init(limit: Int) {}/' NotesKit/Sources/NotesKit/NoteStore.swift
          if build >log 2>&1; then exit 1; fi
          grep "nothing provides 'Int'" log

  # Only the newer runners have the newer compilers, and only this one has a system before 26. An app that calls
  # something too new dies as it is loaded, which no build shows.
  launch:
    name: Launch Notes from ${{ matrix.built }} on the oldest simulator
    needs: app
    if: ${{ !cancelled() }}
    strategy:
      fail-fast: false
      matrix:
        built: [xcode-26.2, xcode-26.6, xcode-27]
    runs-on: macos-15
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v4
        with:
          name: apps-${{ matrix.built }}
      - run: |
          tar -xf apps.tar
          phone="$(.github/oldest-iphone)"
          xcrun simctl bootstatus "$phone" -b
          for configuration in Debug Release; do
            xcrun simctl install "$phone" "$configuration-iphonesimulator/Notes.app"
            launched="$(xcrun simctl launch --terminate-running-process "$phone" com.example.Notes)"
            sleep 15
            xcrun simctl io "$phone" screenshot "$configuration.png"
            # It prints the bundle's name and the process's number. That process must still be there.
            kill -0 "${launched##* }"
          done
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: launch-${{ matrix.built }}
          path: |
            *.png
            ~/Library/Logs/DiagnosticReports/Notes*

  platforms:
    name: Libraries for ${{ matrix.platform }} on ${{ matrix.runner }}
    strategy:
      fail-fast: false
      matrix:
        runner: [macos-26, xcode-27]
        platform: [iOS, tvOS, watchOS, visionOS]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - run: |
          for scheme in TenonUI TenonMocks; do
            xcodebuild build -scheme "$scheme" -destination 'generic/platform=${{ matrix.platform }}' \
              -skipPackagePluginValidation CODE_SIGNING_ALLOWED=NO
          done
