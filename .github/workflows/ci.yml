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
    steps:
      - uses: actions/checkout@v4
      - run: .ci/run
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: benchmarks
          path: build-dev/reports/
          if-no-files-found: ignore
