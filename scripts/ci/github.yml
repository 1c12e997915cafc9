# Copy this to .github/workflows/kingfall.yml in your engine's repository, and edit `env`.
# Set the repository variable KINGFALL_REPOSITORY to the address that kingfall is cloned from,
# and KINGFALL_REF to the tag, branch or commit that you want.
name: Mate puzzles

on:
  pull_request:
  push:
    branches: [main, master]

permissions:
  contents: read

env:
  ENGINE_BUILD: make
  ENGINE_PATH: engine
  KINGFALL_REPOSITORY: ${{ vars.KINGFALL_REPOSITORY }}
  KINGFALL_REF: ${{ vars.KINGFALL_REF }}

jobs:
  kingfall:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
          submodules: recursive
      - name: Build kingfall
        run: |
          git clone -- "${KINGFALL_REPOSITORY:?set this variable}" .kingfall
          git -C .kingfall checkout --quiet "${KINGFALL_REF:-HEAD}"
          make -C .kingfall deps all
      - name: Compare the engine with its baseline
        env:
          BASELINE: ${{ github.event.pull_request.base.sha }}
        run: .kingfall/scripts/ci/gate "${BASELINE:-HEAD^}" assignment --nodes 100000
      - name: Show the summary
        if: ${{ !cancelled() && hashFiles('kingfall-results/summary.md') != '' }}
        run: cat kingfall-results/summary.md >>"$GITHUB_STEP_SUMMARY"
      - name: Keep the HTML report, the JUnit file and the results
        if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: kingfall-results
          path: kingfall-results
