# A tag such as v2.0.0 makes a release. A run by hand builds and tests the same files, and leaves
# them as its artifacts.
name: Release

on:
  push:
    tags: ['v*']
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  CMAKE_BUILD_PARALLEL_LEVEL: 3

jobs:
  version:
    runs-on: ubuntu-latest
    timeout-minutes: 5
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: tools/dev version "$GITHUB_REF_NAME"
        if: github.event_name == 'push'

  npm:
    needs: version
    runs-on: ubuntu-latest
    # The package is tested with Debian 12's Emscripten.
    container: debian:12
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 20
          package-manager-cache: false
      - run: tools/dev js
      - uses: actions/upload-artifact@v7
        with:
          name: release-npm
          path: build-dev/dist/*.tgz
          if-no-files-found: error

  sdist:
    needs: version
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: tools/dev python sdist
      - uses: actions/upload-artifact@v7
        with:
          name: release-sdist
          path: build-dev/dist/*.tar.gz
          if-no-files-found: error
      - uses: actions/upload-artifact@v7
        with:
          name: answers
          path: build-dev/main/answers.txt
          if-no-files-found: error

  # pyproject.toml says which wheels are built, and how each is tested.
  wheels:
    needs: sdist
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-24.04, ubuntu-24.04-arm, windows-2022, macos-15, macos-15-intel]
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v8
        with:
          name: answers
          path: build-dev/main
      - uses: pypa/cibuildwheel@v4.3.5
      - uses: actions/upload-artifact@v7
        with:
          name: release-wheels-${{ matrix.runner }}
          path: wheelhouse/*.whl
          if-no-files-found: error

  archives:
    needs: version
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        include:
          # A program needs the C and C++ runtimes that it was built with, and Debian 12's are older
          # than the runner's.
          - runner: ubuntu-24.04
            container: debian:12
          - runner: ubuntu-24.04-arm
            container: debian:12
          - runner: windows-2022
          - runner: macos-15
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: tools/dev archive
      - uses: actions/upload-artifact@v7
        with:
          name: release-archive-${{ matrix.runner }}
          path: build-dev/dist/
          if-no-files-found: error

  # The only job that may write. It runs none of the repository's code.
  publish:
    if: github.event_name == 'push'
    needs: [npm, sdist, wheels, archives]
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: release-*
          merge-multiple: true
          path: files
      - name: Make the release
        run: >
          gh release create "$GITHUB_REF_NAME" files/* --repo "$GITHUB_REPOSITORY" --verify-tag
          --title "graze ${GITHUB_REF_NAME#v}" --notes 'CHANGELOG.md lists the changes, and docs/install.md says which file to take.'
        env:
          GH_TOKEN: ${{ github.token }}
