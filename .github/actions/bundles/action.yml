name: Bundles
description: Makes the zip and each board's UF2 in build/, once they have started on the emulated chip.

runs:
  using: composite
  steps:
    - shell: bash
      env:
        CIRCUITPYTHON: 10.2.1
      run: |
        make .venv/with-test .venv/with-onchip
        for board in raspberry_pi_pico adafruit_macropad_rp2040; do
          uf2="build/circuitpython/$board.uf2"
          curl --fail --location --create-dirs --output "$uf2" \
            "https://downloads.circuitpython.org/bin/$board/en_US/adafruit-circuitpython-$board-en_US-$CIRCUITPYTHON.uf2"
          UF2="$uf2" .venv/bin/python -m pytest tests/onchip/test_bundles.py
          make bundle UF2="$uf2"
        done
        curl --fail --location --output build/circuitpython-license.txt \
          "https://raw.githubusercontent.com/adafruit/circuitpython/$CIRCUITPYTHON/LICENSE"
