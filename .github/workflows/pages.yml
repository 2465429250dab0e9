# Needs Settings > Pages > Source set to "GitHub Actions", once.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

env:
  CIRCUITPYTHON: 10.2.1

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: make webtest
      - name: Make a UF2 for each board, for the install page
        run: |
          for board in raspberry_pi_pico adafruit_macropad_rp2040; do
            curl --fail --location --create-dirs --output "build/circuitpython/$board.uf2" \
              "https://downloads.circuitpython.org/bin/$board/en_US/adafruit-circuitpython-$board-en_US-$CIRCUITPYTHON.uf2"
            make bundle UF2="build/circuitpython/$board.uf2"
          done
          curl --fail --location --output build/circuitpython-license.txt \
            "https://raw.githubusercontent.com/adafruit/circuitpython/$CIRCUITPYTHON/LICENSE"
      - run: make web WITH="build/mastermind-*.uf2 build/circuitpython-license.txt"
      - uses: actions/upload-pages-artifact@v3
        with:
          path: build/web

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
