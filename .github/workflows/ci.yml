name: CI

on:
  pull_request:
  workflow_call: # Release runs it on every push to main.

permissions:
  contents: read

jobs:
  check:
    # This image has Chromium, gh and PostgreSQL, and Go to build actionlint with.
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        node: [20, 24]
    steps:
      - uses: actions/checkout@df4cb1c069e1874edd31b4311f1884172cec0e10 # v6.0.3
        with:
          persist-credentials: false
      - uses: actions/setup-node@48b55a011bda9f5d6aeb4c2d9c7362e8dae4041e # v6.4.0
        with:
          node-version: ${{ matrix.node }}
      - run: .ci/run
