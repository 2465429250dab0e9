// Which guesses are the same guess in disguise, given the guesses played so far.

#pragma once
#include <string.h>

#include "codes.h"

enum { UNNAMED = 255, MOST_ORDERS = 720 };

// A reordering of the pegs, and a renaming of the colors played so far.
typedef struct {
    uint8_t peg[MOST_PEGS];
    uint8_t name[MOST_COLORS];
} Disguise;

// The disguises that leave every guess so far unchanged. They map the position onto itself, so
// two guesses that one of them connects are equally good.
typedef struct {
    int count;
    Disguise disguises[MOST_ORDERS];
} Symmetry;

static void symmetry_at_start(Symmetry *symmetry) {
    int choices = 1;
    for (int peg = 0; peg < pegs; peg++) choices *= pegs;
    symmetry->count = 0;
    for (int choice = 0; choice < choices; choice++) {
        Disguise disguise;
        int taken = 0;
        for (int peg = 0, rest = choice; peg < pegs; peg++, rest /= pegs)
            taken |= 1 << (disguise.peg[peg] = rest % pegs);
        memset(disguise.name, UNNAMED, sizeof disguise.name);
        if (bits_in(taken) == pegs) symmetry->disguises[symmetry->count++] = disguise;
    }
}

// Names the guess's new colors so that it looks like itself, if that can be done.
static bool keep(Disguise *disguise, Code guess) {
    const uint8_t *color = guesses[guess].color;
    for (int peg = 0; peg < pegs; peg++) {
        uint8_t *name = &disguise->name[color[disguise->peg[peg]]];
        if (*name == UNNAMED && !memchr(disguise->name, color[peg], colors)) *name = color[peg];
        if (*name != color[peg]) return false;
    }
    return true;
}

static bool reorders(const Disguise *disguise) {
    for (int peg = 0; peg < pegs; peg++)
        if (disguise->peg[peg] != peg) return true;
    return false;
}

static void symmetry_after(const Symmetry *before, Code guess, Symmetry *after) {
    after->count = 0;
    for (int i = 0; i < before->count; i++) {
        Disguise disguise = before->disguises[i];
        // A score by place tells the pegs apart, so a position lasts through no reordering.
        if (variant == BY_PLACE && reorders(&disguise)) continue;
        if (keep(&disguise, guess)) after->disguises[after->count++] = disguise;
    }
}

static bool is_lowest_of_its_kind(const Symmetry *symmetry, Code guess) {
    for (int i = 0; i < symmetry->count; i++) {
        const Disguise *disguise = &symmetry->disguises[i];
        uint8_t name[MOST_COLORS];
        memcpy(name, disguise->name, sizeof name);
        int rank = 0, unplayed = 0;
        for (int peg = 0; peg < pegs; peg++) {
            int color = guesses[guess].color[disguise->peg[peg]];
            if (name[color] == UNNAMED) {  // unplayed colors are alike: take them in rising order
                while (disguise->name[unplayed] != UNNAMED) unplayed++;
                name[color] = unplayed++;
            }
            rank = rank * colors + name[color];
        }
        if (rank < guesses[guess].rank) return false;
    }
    return true;
}
