package life.aeon.engine.count;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import life.aeon.engine.count.Instruction.Kind;

/** Collects instructions, giving each result a new plane, and then fits the planes into few arrays. */
final class Assembler {
    static final int ZERO = 0;
    static final int ONE = 1;
    static final int FIRST_INPUT = 2;

    private final List<Instruction> instructions = new ArrayList<>();
    private final Map<List<Integer>, Integer> choices = new HashMap<>();
    private final int fixedPlanes;
    private int planes;

    Assembler(int inputs) {
        fixedPlanes = FIRST_INPUT + inputs;
        planes = fixedPlanes;
    }

    int shift(int plane, int dx, int dy) {
        if ((dx == 0 && dy == 0) || plane < FIRST_INPUT) {
            return plane;
        }
        instructions.add(new Instruction(Kind.SHIFT, new int[] {plane}, new int[] {planes}, dx, dy));
        return planes++;
    }

    /** Returns the sum. The carry is the plane after it. */
    int add(int a, int b, int c) {
        instructions.add(new Instruction(Kind.ADD, new int[] {a, b, c}, new int[] {planes, planes + 1}, 0, 0));
        planes += 2;
        return planes - 2;
    }

    int choose(int selector, int whenSet, int whenClear) {
        if (whenSet == whenClear) {
            return whenSet;
        }
        if (whenSet == ONE && whenClear == ZERO) {
            return selector;
        }
        Integer known = choices.putIfAbsent(List.of(selector, whenSet, whenClear), planes);
        if (known != null) {
            return known;
        }
        instructions.add(
                new Instruction(Kind.CHOOSE, new int[] {selector, whenSet, whenClear}, new int[] {planes}, 0, 0));
        return planes++;
    }

    /** Set where a number, less {@code bias}, is a member. */
    int isAmong(Sum number, long bias, BitSet members) {
        return isAmong(number.bits(), number.bits().size(), -bias, number.most() - bias, members);
    }

    /** Decides among the 2^width values from {@code least}, of which none above {@code most} occurs. */
    private int isAmong(List<Integer> bits, int width, long least, long most, BitSet members) {
        long last = Math.min(most, least + (1L << width) - 1);
        int member = least >= members.length() ? -1 : members.nextSetBit((int) Math.max(0, least));
        if (member < 0 || member > last) {
            return ZERO;
        }
        if (member == least && members.nextClearBit(member) > last) {
            return ONE;
        }
        long middle = least + (1L << (width - 1));
        int lower = isAmong(bits, width - 1, least, most, members);
        return middle > most
                ? lower
                : choose(bits.get(width - 1), isAmong(bits, width - 1, middle, most, members), lower);
    }

    /** Goes backwards, so that a plane takes an array at its last use and frees it where it is written. */
    CountProgram finish(int[] outputs) {
        Allocation arrays = new Allocation();
        arrays.claim(outputs);
        Deque<Instruction> needed = new ArrayDeque<>();
        for (int i = instructions.size() - 1; i >= 0; i--) {
            Instruction instruction = instructions.get(i);
            if (arrays.holdAny(instruction.writes)) {
                arrays.claim(instruction.writes);
                arrays.release(instruction.writes);
                arrays.claim(instruction.reads);
                needed.push(instruction);
            }
        }
        return new CountProgram(List.copyOf(needed), outputs, arrays.count);
    }

    /** Which array holds each plane. The constants and the inputs keep their numbers. */
    private final class Allocation {
        private final int[] byPlane = new int[planes];
        private final Deque<Integer> free = new ArrayDeque<>();
        private int count = fixedPlanes;

        boolean holdAny(int[] these) {
            return byPlane[these[0]] != 0 || byPlane[these[these.length - 1]] != 0;
        }

        /** Replaces each plane by its array. */
        void claim(int[] these) {
            for (int i = 0; i < these.length; i++) {
                int plane = these[i];
                if (plane >= fixedPlanes) {
                    if (byPlane[plane] == 0) {
                        byPlane[plane] = free.isEmpty() ? count++ : free.pop();
                    }
                    these[i] = byPlane[plane];
                }
            }
        }

        void release(int[] claimed) {
            for (int array : claimed) {
                free.push(array);
            }
        }
    }
}
