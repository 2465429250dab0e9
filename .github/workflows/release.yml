name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  bundle:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - run: make .venv/with-test
      - name: Check that the tag is the version
        run: test "$(.venv/bin/mastermind --version)" = "mastermind ${GITHUB_REF_NAME#v}"
      - run: .venv/bin/python -m pytest tests/deploy
      - uses: ./.github/actions/bundles
      - name: Attach them to the release
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          guide="$GITHUB_SERVER_URL/$GITHUB_REPOSITORY/blob/$GITHUB_REF_NAME/docs/install.md"
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --notes \
            "mastermind.zip is for any RP2040 or RP2350 board, and leaves your other files on it. mastermind-pico.uf2 and mastermind-macropad.uf2 are for a Raspberry Pi Pico or an Adafruit MacroPad that has no CIRCUITPY drive yet: each replaces the whole drive. [How to put them on]($guide)."
          gh release upload "$GITHUB_REF_NAME" --clobber \
            build/mastermind.zip build/mastermind-pico.uf2 build/mastermind-macropad.uf2 \
            build/circuitpython-license.txt
