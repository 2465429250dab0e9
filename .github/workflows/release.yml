name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

env:
  CIRCUITPYTHON: 10.2.1

jobs:
  bundle:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: make .venv/with-test .venv/with-onchip
      - name: Check that the tag is the version
        run: test "$(.venv/bin/mastermind --version)" = "mastermind ${GITHUB_REF_NAME#v}"
      - name: Fetch CircuitPython and its license
        run: |
          for board in raspberry_pi_pico adafruit_macropad_rp2040; do
            curl --fail --location --create-dirs --output "build/circuitpython/$board.uf2" \
              "https://downloads.circuitpython.org/bin/$board/en_US/adafruit-circuitpython-$board-en_US-$CIRCUITPYTHON.uf2"
          done
          curl --fail --location --output build/circuitpython-license.txt \
            "https://raw.githubusercontent.com/adafruit/circuitpython/$CIRCUITPYTHON/LICENSE"
      - run: .venv/bin/python -m pytest tests/deploy
      - name: Start the bundles on each emulated board, and make them
        run: |
          for uf2 in build/circuitpython/*.uf2; do
            UF2="$uf2" .venv/bin/python -m pytest tests/onchip/test_bundles.py
            make bundle UF2="$uf2"
          done
      - name: Attach them to the release
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          guide="$GITHUB_SERVER_URL/$GITHUB_REPOSITORY/blob/$GITHUB_REF_NAME/docs/install.md"
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --notes \
            "mastermind-pico.uf2 is for a Raspberry Pi Pico, and mastermind-macropad.uf2 for an Adafruit MacroPad. Each replaces the board's whole drive. mastermind.zip is for any RP2040 or RP2350 board. [How to put them on]($guide)."
          gh release upload "$GITHUB_REF_NAME" --clobber \
            build/mastermind.zip build/mastermind-pico.uf2 build/mastermind-macropad.uf2 \
            build/circuitpython-license.txt
