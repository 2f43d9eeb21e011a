name: Installers

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 30
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends git maven openjdk-17-jdk-headless
      - uses: actions/checkout@v5
      - run: .ci/run

  build:
    needs: check
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-2025, macos-15, macos-15-intel]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with:
          # From JDK 18 on, jpackage can keep the console launcher out of the Start menu.
          distribution: temurin
          java-version: "25"
          cache: maven
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y fakeroot rpm libgtk-3-0t64 fonts-dejavu-core
      - run: mvn -B -ntp -Dquick -Pinstaller -DskipTests package
      - name: Start the image
        run: |
          case $RUNNER_OS in
            Linux) target/image/recess/bin/recess --version ;;
            Windows) "target/image/Recess Arcade/recess.exe" --version ;;
            macOS) "target/image/Recess Arcade.app/Contents/MacOS/Recess Arcade" --version ;;
          esac
      - name: Hold the .deb to 70 MB
        if: runner.os == 'Linux'
        run: test "$(stat -c %s target/installer/*.deb)" -le 70000000
      - uses: actions/upload-artifact@v4
        with:
          name: recess-${{ matrix.os }}
          path: target/installer/*
          if-no-files-found: error
