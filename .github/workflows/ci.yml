name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  ci:
    runs-on: ubuntu-latest
    # The versions of the compilers, linters and emulators are Debian 12's.
    container: debian:12
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        stages: ['', sanitize, platforms, fuzz]
    steps:
      # Without git, the checkout would be an archive with no history.
      - name: Install git
        run: |
          apt-get -qq update
          apt-get -qq -y --no-install-recommends install git ca-certificates
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/checkout@v7
        with:
          # The checks build released commits.
          fetch-depth: 0
      - uses: actions/setup-node@v7
        if: matrix.stages == ''
        with:
          node-version: 20
      - run: .ci/run ${{ matrix.stages }}
      - uses: actions/upload-artifact@v7
        if: always() && matrix.stages == ''
        with:
          name: benchmarks
          path: build-dev/reports/
          if-no-files-found: ignore
      - uses: actions/upload-artifact@v7
        if: matrix.stages == ''
        with:
          name: packages
          path: build-dev/dist/

  # The library and its tests, which include the golden hashes on every back end of the CPU.
  library:
    name: ${{ matrix.name }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        include:
          - name: Windows x86-64, MSVC
            runner: windows-2022
            options: -A x64 -DCMAKE_INTERPROCEDURAL_OPTIMIZATION_RELEASE=ON
            widest: avx
          - name: Windows x86-64, clang-cl
            runner: windows-2022
            options: -A x64 -T ClangCL
            widest: avx
          - name: Windows 32-bit, MSVC
            runner: windows-2022
            options: -A Win32
            widest: scalar
          - name: Windows ARM64, MSVC
            runner: windows-11-arm
            options: -A ARM64
            widest: neon
          - name: macOS universal, on ARM64
            runner: macos-15
            options: '"-DCMAKE_OSX_ARCHITECTURES=x86_64;arm64"'
            widest: neon
          - name: macOS universal, on x86-64
            runner: macos-15-intel
            options: '"-DCMAKE_OSX_ARCHITECTURES=x86_64;arm64"'
            widest: avx
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
      - name: Configure
        run: >
          cmake -B build -DCMAKE_BUILD_TYPE=Release -DGRAZE_BUILD_CLI=OFF -DGRAZE_BUILD_BENCH=OFF
          -DGRAZE_BUILD_EXAMPLES=OFF ${{ matrix.options }}
      - name: Build
        run: cmake --build build --config Release --parallel 3
      - name: Test
        run: ctest --test-dir build -C Release --output-on-failure --no-tests=error
      - name: Check that the widest back end is picked
        run: |
          ctest --test-dir build -C Release -R '^golden$' --verbose | tee golden.log
          grep 'graze picks ${{ matrix.widest }}' golden.log
