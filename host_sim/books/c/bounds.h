// What the sizes of its parts say about a guess's total: the guesses of all games together.

#pragma once
#include "blocks.h"

// The total of a position that cannot be finished in time: above any real total, and small
// enough to add up.
enum { HOPELESS = 10000000 };

// The most codes that `tries` can finish if no guess leaves over `branches` parts: one falls to
// the first guess, `branches` to the second, that number squared to the third, and so on.
static int capacity(int branches, int tries) {
    int codes = 0;
    while (tries-- > 0 && codes < INT16_MAX) codes = codes * branches + 1;
    return codes < INT16_MAX ? codes : INT16_MAX;  // no part is larger
}

// A total that no strategy for `size` codes beats.
static int size_floor(int size, int branches, int tries) {
    if (size > capacity(branches, tries)) return HOPELESS;
    int total = 0;
    for (int done = 0; done < size; done = done * branches + 1) total += size - done;
    return total;
}

// The same for each guess of a block, by its parts: three guesses a secret, less one for each
// part and one for a win, plus what the large parts must take beyond that.
static void block_floors(const Sizes *sizes, int size, int branches, int tries, int *floors) {
    int16_t room = capacity(branches, tries - 1), in_two = capacity(branches, 2);
    Wide saved, too_large = {0};
    for (int h = 0; h < 2; h++) {
        saved.half[h] = sizes->parts.half[h] + sizes->of[win].half[h];
        for (int s = 0; s < win && (size > in_two || size > room); s++) {
            Words part = sizes->of[s].half[h];
            saved.half[h] -= (part - in_two) & (part > in_two);
            too_large.half[h] |= part > room;
        }
    }
    for (int lane = 0; lane < LANES; lane++) {
        int floor = 3 * size - saved.lane[lane];
        bool forbidden = variant == MUST_FIT && !sizes->of[win].lane[lane];
        floors[lane] = too_large.lane[lane] || forbidden ? HOPELESS : floor;
    }
}

// By size, the likely total, in 256ths of a guess. It ranks guesses and proves nothing.
enum { ONE_GUESS = 256 };
static int estimates[MOST_CODES + 1];

// In 65536ths, and in integers: a float's last bit may differ from system to system.
static int64_t log2_of(int number) {
    int64_t result = 31 - __builtin_clz(number);
    uint64_t rest = (uint64_t)number << (30 - result);
    for (int bit = 0; bit < 16; bit++) {
        rest = rest * rest >> 30;
        result = 2 * result + (rest >> 31);
        rest >>= rest >> 31;
    }
    return result;
}

// A game takes two guesses, and a quarter of one more or so for each doubling of the codes left.
static void fill_estimates(void) {
    int per_doubling = 1050 / (win + 1) + 5;  // the fewer the scores, the less each one tells
    for (int size = 1; size <= MOST_CODES; size++) {
        int64_t doublings = size > 2 ? log2_of(size + 4) - log2_of(6) : 0;
        estimates[size] = ONE_GUESS * (2 * size - 1) + (size * doublings * per_doubling >> 16);
    }
}
