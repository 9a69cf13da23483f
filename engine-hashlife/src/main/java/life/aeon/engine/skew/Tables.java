package life.aeon.engine.skew;

/** All that an engine stores. */
record Tables(Records records, Overflow overflow, Faces faces, Results results) {
    static Tables create(Cubes cubes, int threads) {
        Pages supply = new Pages(threads);
        Records records = new Records(supply);
        Overflow overflow = new Overflow(supply);
        return new Tables(records, overflow, new Faces(records, overflow, cubes), new Results(records, overflow));
    }

    long recordBytes() {
        return (long) records.end() * Records.BYTES;
    }

    long bytes() {
        return recordBytes() + overflow.bytes();
    }
}
