package life.aeon.rules.logic;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds a small circuit for a partly specified function. It peels one wire at a time off the goal, chosen from a pool
 * of candidates by what the wire costs and how much entropy it removes; every gate that it makes joins the pool. The
 * few most promising moves are each followed to the end, and the cheapest stays.
 */
final class Minimiser {
    /** Joining two halves takes two or three gates, but the first half often leaves the second little to do. */
    private static final float SPLIT_GATES = 1.5f;

    private enum Kind {
        /** The goal is constant where the literal is clear. */
        MASK,
        XOR,
        SPLIT
    }

    private record Move(Kind kind, Literal literal, float guess) {}

    /** Operands come before the gates that read them. */
    private final List<Wire> pool;

    /** The gates paid for so far, in order, so that a trial can be taken back. */
    private final List<Wire> purchases = new ArrayList<>();

    private final Literal zero;

    /** The pool's wires must tell apart any two samples on which a goal differs. */
    Minimiser(List<Wire> pool) {
        this.pool = new ArrayList<>(pool);
        zero = new Literal(Wire.zero(pool.get(0).values.length), false);
    }

    /** Meets the goal. The work grows steeply with {@code breadth}, the number of first moves that are tried. */
    Literal solve(Goal goal, int breadth) {
        int ones = goal.ones();
        int zeros = goal.zeros();
        if (ones == 0 || zeros == 0) {
            return ones == 0 ? zero : zero.not();
        }
        Move[] moves = new Move[breadth];
        Literal match = survey(goal, ones, zeros, moves);
        if (match != null) {
            return buy(match);
        }
        int purchased = purchases.size();
        int pooled = pool.size();
        Literal best = null;
        int leastCost = Integer.MAX_VALUE;
        for (int rank = 0; rank < breadth && moves[rank] != null; rank++) {
            Literal result = buy(follow(moves[rank], goal, Math.max(1, breadth / (rank + 2))));
            if (breadth == 1) {
                return result;
            }
            if (purchases.size() - purchased < leastCost) {
                leastCost = purchases.size() - purchased;
                best = result;
            }
            while (purchases.size() > purchased) {
                purchases.removeLast().paid = false;
            }
            pool.subList(pooled, pool.size()).clear();
        }
        return buy(requireNonNull(best));
    }

    /** The cheapest wire that meets the goal by itself, if any; otherwise the best moves are left in order. */
    private @Nullable Literal survey(Goal goal, int ones, int zeros, @Nullable Move[] moves) {
        Literal match = null;
        float whole = Goal.difficulty(ones, zeros);
        for (int i = 0; i < pool.size(); i++) {
            Wire wire = pool.get(i);
            int price = wire.reprice();
            int onesIn = Goal.common(goal.on, wire.values);
            int zerosIn = Goal.common(goal.off, wire.values);
            int onesOut = ones - onesIn;
            int zerosOut = zeros - zerosIn;
            if (onesOut + zerosIn == 0 || onesIn + zerosOut == 0) {
                if (match == null || price < match.wire().price) {
                    match = new Literal(wire, onesIn == 0);
                }
            } else if (match == null && onesIn + zerosIn != 0 && onesOut + zerosOut != 0) {
                float inside = Goal.difficulty(onesIn, zerosIn);
                float outside = Goal.difficulty(onesOut, zerosOut);
                if (inside == 0 || outside == 0) {
                    rank(moves, Kind.MASK, wire, inside == 0, price + 1 + inside + outside);
                } else {
                    rank(moves, Kind.SPLIT, wire, inside < outside, price + SPLIT_GATES + inside + outside);
                }
                float flipped = Goal.difficulty(onesOut + zerosIn, onesIn + zerosOut);
                if (flipped < whole) {
                    rank(moves, Kind.XOR, wire, false, price + 1 + flipped);
                }
            }
        }
        return match;
    }

    private static void rank(@Nullable Move[] moves, Kind kind, Wire wire, boolean inverted, float guess) {
        int place = moves.length;
        while (place > 0 && beats(guess, moves[place - 1])) {
            place--;
        }
        if (place < moves.length) {
            System.arraycopy(moves, place, moves, place + 1, moves.length - place - 1);
            moves[place] = new Move(kind, new Literal(wire, inverted), guess);
        }
    }

    private static boolean beats(float guess, @Nullable Move rival) {
        return rival == null || guess < rival.guess;
    }

    private Literal follow(Move move, Goal goal, int breadth) {
        Literal chosen = buy(move.literal);
        if (move.kind == Kind.XOR) {
            return chosen.xor(solve(goal.after(chosen), breadth));
        }
        Goal inside = goal.where(chosen);
        Literal outside = solve(goal.where(chosen.not()), breadth);
        return join(chosen, inside, outside, breadth);
    }

    /** Corrects {@code outside}, which meets the goal where {@code chosen} is clear, on the other samples. */
    private Literal join(Literal chosen, Goal inside, Literal outside, int breadth) {
        Goal whereSet = inside.where(outside);
        Goal whereClear = inside.where(outside.not());
        if (whereSet.zeros() == 0) {
            return outside.or(chosen.and(solve(whereClear, breadth)));
        }
        if (whereClear.ones() == 0) {
            return outside.and(chosen.not().or(solve(whereSet, breadth)));
        }
        Goal errors = inside.after(outside);
        if (Goal.difficulty(errors.ones(), errors.zeros()) <= Goal.difficulty(inside.ones(), inside.zeros()) + 1) {
            return outside.xor(chosen.and(solve(errors, breadth)));
        }
        return chosen.and(solve(inside, breadth)).or(chosen.not().and(outside));
    }

    private Literal buy(Literal literal) {
        buy(literal.wire());
        return literal;
    }

    private void buy(@Nullable Wire wire) {
        if (wire != null && !wire.paid) {
            buy(wire.first);
            buy(wire.second);
            wire.paid = true;
            wire.price = 0;
            purchases.add(wire);
            pool.add(wire);
        }
    }
}
