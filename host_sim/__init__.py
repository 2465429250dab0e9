"""Everything that runs on a laptop.

The simulated handheld
    bench       runs the firmware on virtual parts; all views and flow tests work through it
    parts/      the virtual keypad, OLED, lights, piezo, flash, supply, USB port and clock
    seam/       CircuitPython's built-in modules, which join the firmware to those parts
    ocr         reads the OLED's pixels back as text
    last_score  reads the last score back from the flash
    views/      the window, the terminal view and scripts
    web/        the page, which runs the same firmware and parts in a browser
    onchip/     the same parts around an emulated chip that runs real CircuitPython

The `mastermind` command
    cli         its options
    commands/   what each command does, with their input, output and save file
    deploy/     getting the firmware onto a board, or into one file

The makers of stored files, each run as `python -m host_sim.NAME`
    books/      the strategy books in firmware/engine/books/
    font/       firmware/ui/font.py
    gallery/    docs/gallery.md and docs/pictures/, and the tour of all screens

Shared by those
    sources     the files that a board runs
    challenge   today's challenge
    files       writing a file whole or not at all
    errors      failures that a user is told of in one line
"""
