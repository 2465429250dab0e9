// Branch and bound for the strategy that takes the fewest guesses over all secrets.
//
//     search PEGS COLORS TRIES REPEATS GUESS_REPEATS VARIANT MARGIN OPENING
//
// It skips a guess whose estimate is over MARGIN guesses behind the best in its position. With
// -1 it skips only those that cannot be best, which proves the result.
// OPENING is the rank of the first guess, or -1 to search for it too. It prints lines of
// `done THOUSANDTHS` as it goes, and then the strategy, depth first, in lines of
// `move DEPTH SCORE GUESS CODES_LEFT`. If no strategy wins in time, there are no moves.
// search.py runs it, and docs/books.md explains the method.

#include "queue.h"

static int margin;
static Queue queues[MOST_TRIES + 1];  // by the tries left
static double done;                   // of the whole search, for the progress bar alone

// Where a search stands, apart from its position.
typedef struct {
    int tries, branches;
    const Symmetry *symmetry;
    double share;  // of the whole search
} Stage;

static Verdict solve(Position position, Stage stage, int budget);

static void report(double now) {
    static int shown = -1;
    done = now;
    if ((int)(1000 * now) <= shown) return;
    printf("done %d\n", shown = (int)(1000 * now));
    fflush(stdout);
}

// With few codes, one of them often tells the others apart, or all but a pair: nothing beats that.
static Verdict split_from_within(Position position, int tries) {
    Verdict best = {0};
    for (int i = 0; i < position.size; i++) {
        uint8_t seen[MOST_SCORES] = {0};
        int pairs = 0;
        for (int j = 0; j < position.size; j++)
            pairs += seen[score(position.codes[j], position.codes[i])]++ > 0;
        Verdict verdict = {2 * position.size - 1 + pairs, position.codes[i], win, true};
        if (pairs == 0) return verdict;
        if (pairs == 1 && tries > 2 && !best.reached) best = verdict;
    }
    return best;
}

// The lowest floor of any guess.
static Verdict survey(Position position, int tries, int branches) {
    Verdict best = {HOPELESS, 0, 1, false};
    Sizes sizes;
    int floors[LANES];
    for (int block = 0; block < block_count(); block++) {
        measure(position, block, &sizes);
        block_floors(&sizes, position.size, branches, tries, floors);
        int lowest = HOPELESS;
        int16_t parts = best.branches;
        for (int lane = 0; lane < LANES; lane++) {
            lowest = floors[lane] < lowest ? floors[lane] : lowest;
            parts = sizes.parts.lane[lane] > parts ? sizes.parts.lane[lane] : parts;
        }
        best.branches = parts;
        for (int lane = 0; lowest < best.total; lane++)
            if (floors[lane] == lowest) best.total = lowest, best.guess = block * LANES + lane;
        // It tells all the codes apart, and `split_from_within` has found nothing better.
        if (parts == position.size && variant != MUST_FIT)
            return (Verdict){best.total, best.guess, branches, true};
    }
    if (best.branches > branches) best.branches = branches;
    return best;
}

// What can be told of a position without searching it.
static Verdict glance(Position position, Stage stage) {
    if (position.size <= 2 && position.size <= stage.tries)
        return (Verdict){2 * position.size - 1, position.codes[0], win, true};
    if (stage.tries < 2) return (Verdict){HOPELESS, 0, win, false};
    Verdict verdict = {0};
    if (position.size <= win + 1) verdict = split_from_within(position, stage.tries);
    if (verdict.reached) return verdict;
    Key key = key_of(position, stage.tries);
    verdict = recall(key);
    return verdict.total ? verdict : remember(key, survey(position, stage.tries, stage.branches));
}

// The total after this guess if it is under the budget, else a floor that is not.
static int play(Code guess, Position position, Stage stage, int budget) {
    Code room[position.size];
    Position by_score[MOST_SCORES], parts[MOST_SCORES];
    int floors[MOST_SCORES], count = 0, total = position.size;
    double work = 0, share = stage.share;
    split(position, guess, by_score, room);
    // Large parts rise furthest above their floors, so they expose a poor guess soonest.
    for (int s = 0; s < win; s++) {
        if (!by_score[s].size) continue;
        int at = count++;
        for (; at && parts[at - 1].size < by_score[s].size; at--) parts[at] = parts[at - 1];
        parts[at] = by_score[s];
        work += (double)by_score[s].size * by_score[s].size;
    }
    stage.tries--;
    for (int i = 0; i < count; i++)
        total += floors[i] = size_floor(parts[i].size, stage.branches, stage.tries);

    // Most guesses fail on a glance at their parts, before any part is searched.
    for (int i = 0; i < count && total < budget; i++) {
        int rise = glance(parts[i], stage).total - floors[i];
        if (rise > 0) total += rise, floors[i] += rise;
    }
    if (total >= budget) return total;

    Symmetry symmetry;
    symmetry_after(stage.symmetry, guess, &symmetry);
    stage.symmetry = &symmetry;
    for (int i = 0; i < count && total < budget; i++) {
        int others = total - floors[i];
        // Work grows much faster than size; the square keeps the progress about steady.
        stage.share = share * parts[i].size * parts[i].size / work;
        total = others + solve(parts[i], stage, budget - others).total;
    }
    return total;
}

// The position's total if it is under the budget, else a floor that is not.
static Verdict solve(Position position, Stage stage, int budget) {
    Verdict known = glance(position, stage);
    if (known.reached || known.total >= budget) return known;
    Verdict best = {budget, known.guess, stage.branches = known.branches, false};
    double start = done, share = stage.share;

    // With few codes, the guess with the lowest floor often reaches it, and all others are spared.
    if (position.size <= win) {
        stage.share = 0;
        int total = play(known.guess, position, stage, budget);
        if (total < budget) best.total = total, best.reached = true;
    }
    if (best.total > known.total) {
        Queue *queue = &queues[stage.tries];
        fill_queue(queue, position, stage.branches, stage.tries, best.total, true);
        int cutoff = next_estimate(queue) + ONE_GUESS * margin;
        while (best.total > known.total) {
            // The margin waits until some way to win in time has been found.
            if (margin >= 0 && next_estimate(queue) > cutoff && best.total < HOPELESS / 2) break;
            int guess = next_guess(queue, position, stage.symmetry, best.total);
            if (guess < 0) break;
            // How many guesses remain is not known, but the later ones mostly fail fast.
            stage.share = (start + share - done) / 4;
            double before = done;
            int total = play(guess, position, stage, best.total);
            if (total < best.total) best.total = total, best.guess = guess, best.reached = true;
            report(before + stage.share);
        }
    }
    report(start + share);
    return remember(key_of(position, stage.tries), best);
}

// Of the guesses that reach a proven total, one that could be the secret, then the lowest. So an
// optimal book does not depend on the order of the search.
static Code plainest(Position position, Stage stage, Verdict verdict) {
    if (verdict.total == 2 * position.size - 1) return verdict.guess;
    Queue *queue = &queues[stage.tries];
    int guess, budget = verdict.total + 1;
    fill_queue(queue, position, stage.branches, stage.tries, budget, false);
    do guess = next_guess(queue, position, stage.symmetry, budget);
    while (play(guess, position, stage, budget) >= budget);
    return guess;
}

static void print_moves(Code guess, Position position, Stage stage, int depth, int after_score) {
    printf("move %d %d %d %d\n", depth, after_score, guesses[guess].rank, position.size);
    Code room[position.size];
    Position parts[MOST_SCORES];
    Symmetry symmetry;
    split(position, guess, parts, room);
    symmetry_after(stage.symmetry, guess, &symmetry);
    stage = (Stage){stage.tries - 1, stage.branches, &symmetry, 0};
    for (int s = 0; s < win; s++) {
        if (!parts[s].size) continue;
        Verdict verdict = glance(parts[s], stage);
        Code reply = margin >= 0 ? verdict.guess : plainest(parts[s], stage, verdict);
        print_moves(reply, parts[s], stage, depth + 1, s);
    }
}

int main(int count, char **arguments) {
    static Code secrets[MOST_CODES];
    static Symmetry symmetry;
    if (count != 9) return 2;
    pegs = atoi(arguments[1]);
    colors = atoi(arguments[2]);
    variant = atoi(arguments[6]);
    margin = atoi(arguments[7]);
    Position position = list_codes(atoi(arguments[4]), atoi(arguments[5]), secrets);
    fill_blocks();
    fill_estimates();
    grow_cache();
    symmetry_at_start(&symmetry);
    // The scores run from 0 to the win, and all black but one white cannot happen.
    Stage stage = {atoi(arguments[3]), win - 1, &symmetry, 1};

    Code guess = 0;
    int opening = atoi(arguments[8]);
    if (opening >= 0) {
        while (guesses[guess].rank != opening) guess++;
        if (play(guess, position, stage, HOPELESS) >= HOPELESS) return 0;
    } else {
        Verdict verdict = solve(position, stage, HOPELESS);
        if (!verdict.reached) return 0;
        stage.share = 0;
        guess = margin >= 0 ? verdict.guess : plainest(position, stage, verdict);
    }
    report(1);
    print_moves(guess, position, stage, 0, 0);
    return 0;
}
