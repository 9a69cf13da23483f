package life.aeon.recognizers.shape;

import java.util.Arrays;

/** Union-find over the numbers from 0. Each set is known by its least member. */
public final class DisjointSets {
    private final int[] parents;

    public DisjointSets(int size) {
        parents = new int[size];
        Arrays.setAll(parents, member -> member);
    }

    public int find(int member) {
        while (parents[member] != member) {
            parents[member] = parents[parents[member]];
            member = parents[member];
        }
        return member;
    }

    public void join(int first, int second) {
        int a = find(first);
        int b = find(second);
        parents[Math.max(a, b)] = Math.min(a, b);
    }

    /** For each member, the number of its set, counting the sets from 0 in the order of their least members. */
    public int[] number() {
        int[] numbers = new int[parents.length];
        int count = 0;
        for (int member = 0; member < numbers.length; member++) {
            int least = find(member);
            numbers[member] = least == member ? count++ : numbers[least];
        }
        return numbers;
    }
}
