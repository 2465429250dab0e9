// Splits a position by a whole block of guesses at once, with a vector lane for each guess.
// Nearly all of the search's time is spent here.

#pragma once
#include "codes.h"

enum { LANES = 32, HALF = LANES / 2, BYTE_ROOM = 127 };

// In these, a comparison gives all ones where it holds, so subtracting it counts.
typedef int8_t Bytes __attribute__((vector_size(LANES)));
typedef int16_t Words __attribute__((vector_size(LANES)));

// A number for each guess of a block, where a byte is too small. The halves are the low and the
// high bytes of a `Bytes`, which is why the guesses take its lanes alternately.
typedef union {
    Words half[2];
    int16_t lane[LANES];
} Wide;

static void widen(const Bytes *bytes, Wide *wide) {
    wide->half[0] = (Words)*bytes & 255;
    wide->half[1] = (Words)*bytes >> 8;
}

static struct {
    Bytes color[MOST_PEGS];
    Bytes times[MOST_COLORS];
} blocks[MOST_CODES / LANES];

// For each score, how many codes give it to each guess of a block.
typedef struct {
    Wide of[MOST_SCORES];
    Wide parts;  // how many scores occur, a win included
} Sizes;

// For each peg of each code, how many pegs before it have the same color.
static int8_t earlier[MOST_CODES][MOST_PEGS];

static int block_count(void) { return (guess_count + LANES - 1) / LANES; }

static void fill_blocks(void) {
    // Copies of the last guess fill the last block.
    for (int at = 0; at < block_count() * LANES; at++) {
        Code guess = at < guess_count ? at : guess_count - 1;
        int lane = at % HALF * 2 + at % LANES / HALF;
        for (int peg = 0; peg < pegs; peg++) {
            int color = guesses[guess].color[peg];
            blocks[at / LANES].color[peg][lane] = color;
            earlier[guess][peg] = blocks[at / LANES].times[color][lane]++;
        }
    }
}

// Marks by place have too many scores for the lanes to pay, so these go one by one.
static void measure_by_place(Position position, int block, Sizes *sizes) {
    *sizes = (Sizes){0};
    for (int lane = 0; lane < LANES; lane++) {
        int guess = block * LANES + lane < guess_count ? block * LANES + lane : guess_count - 1;
        for (int i = 0; i < position.size; i++)
            if (!sizes->of[score(position.codes[i], guess)].lane[lane]++) sizes->parts.lane[lane]++;
    }
}

static void measure(Position position, int block, Sizes *sizes) {
    if (variant == BY_PLACE) {
        measure_by_place(position, block, sizes);
        return;
    }
    Bytes scores[BYTE_ROOM], seen[MOST_SCORES];
    for (int start = 0; start < position.size; start += BYTE_ROOM) {
        int count = position.size - start < BYTE_ROOM ? position.size - start : BYTE_ROOM;
        for (int i = 0; i < count; i++) {
            Code code = position.codes[start + i];
            Bytes black = {0}, total = {0};
            for (int peg = 0; peg < pegs; peg++) {
                int8_t color = guesses[code].color[peg];
                black -= (blocks[block].color[peg] == color);
                total -= (blocks[block].times[color] > earlier[code][peg]);
            }
            scores[i] = 8 * total + black;
        }
        for (int total = 0, s = 0; total <= pegs; total++)
            for (int black = 0; black <= total; black++, s++) {
                Bytes size = {0};
                int8_t wanted = 8 * total + black;
                for (int i = 0; i < count; i++) size -= (scores[i] == wanted);
                Wide more;
                widen(&size, &more);
                Words *half = sizes->of[s].half;
                for (int h = 0; h < 2; h++) half[h] = start ? half[h] + more.half[h] : more.half[h];
                seen[s] = start ? seen[s] | size : size;
            }
    }
    Bytes parts = {0};
    for (int s = 0; s <= win; s++) parts -= (seen[s] != 0);
    widen(&parts, &sizes->parts);
}
