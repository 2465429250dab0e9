// The legal guesses under one set of rules, and their scores.

#pragma once
#include <stdbool.h>
#include <stdint.h>

enum { MOST_PEGS = 6, MOST_COLORS = 10, MOST_CODES = 32768, MOST_TRIES = 12 };
enum { MOST_SCORES = 81 };  // those of 4 pegs marked by place; 6 pegs that are counted have 28

// As in the engine's rules.py.
enum { PLAIN, BY_PLACE, MUST_FIT };

// A legal guess, by its place among them in rising order. Every secret is one.
typedef uint16_t Code;

// The codes that could still be the secret, in rising order.
typedef struct {
    const Code *codes;
    int size;
} Position;

static int pegs, colors, variant, guess_count;
static int win;  // the highest score

static struct {
    int rank;  // among all codes, with repeats: the book's name for it
    uint8_t color[MOST_PEGS];
    uint64_t placed;  // a bit for each peg and its color
    uint64_t held;    // for each color, as many bits as there are pegs of it
} guesses[MOST_CODES];

static int bits_in(uint64_t bits) { return __builtin_popcountll(bits); }

// These two number a score as `score_number` does in the engine.
static int score_number(int black, int total) { return total * (total + 1) / 2 + black; }

static int score_by_place(Code secret, Code guess) {
    const uint8_t *hidden = guesses[secret].color, *played = guesses[guess].color;
    int8_t unpaired[MOST_COLORS] = {0};
    int number = 0;
    for (int peg = 0; peg < pegs; peg++) unpaired[hidden[peg]] += hidden[peg] != played[peg];
    for (int peg = 0, weight = 1; peg < pegs; peg++, weight *= 3)
        number += weight * (hidden[peg] == played[peg] ? 2 : unpaired[played[peg]]-- > 0);
    return number;
}

static int score(Code secret, Code guess) {
    if (variant == BY_PLACE) return score_by_place(secret, guess);
    return score_number(bits_in(guesses[secret].placed & guesses[guess].placed),
                        bits_in(guesses[secret].held & guesses[guess].held));
}

// Lists the guesses, and fills `secrets`.
static Position list_codes(bool repeats, bool guess_repeats, Code *secrets) {
    int all = 1, size = 0;
    for (int peg = 0; peg < pegs; peg++) all *= colors;
    for (int rank = 0; rank < all; rank++) {
        int times[MOST_COLORS] = {0};
        bool repeated = false;
        guesses[guess_count].rank = rank;
        guesses[guess_count].placed = guesses[guess_count].held = 0;
        for (int peg = pegs - 1, rest = rank; peg >= 0; peg--, rest /= colors) {
            int color = guesses[guess_count].color[peg] = rest % colors;
            repeated |= times[color] > 0;
            guesses[guess_count].placed |= 1ull << (peg * MOST_COLORS + color);
            guesses[guess_count].held |= 1ull << (color * MOST_PEGS + times[color]++);
        }
        if (repeats || !repeated) secrets[size++] = guess_count;
        if (guess_repeats || !repeated) guess_count++;
    }
    win = score(0, 0);
    return (Position){secrets, size};
}

// Fills `parts` with what each score short of a win leaves. Their codes lie in `room`.
static void split(Position position, Code guess, Position *parts, Code *room) {
    int sizes[MOST_SCORES] = {0}, next[MOST_SCORES];
    for (int i = 0; i < position.size; i++) sizes[score(position.codes[i], guess)]++;
    for (int s = 0, start = 0; s <= win; start += sizes[s++]) {
        next[s] = start;
        if (s < win) parts[s] = (Position){room + start, sizes[s]};
    }
    for (int i = 0; i < position.size; i++)
        room[next[score(position.codes[i], guess)]++] = position.codes[i];
}
