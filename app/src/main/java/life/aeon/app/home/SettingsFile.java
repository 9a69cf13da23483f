package life.aeon.app.home;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import com.google.gson.GsonBuilder;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import java.io.IOException;
import java.io.Reader;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import life.aeon.api.AeonException;
import life.aeon.api.format.AtomicFiles;
import life.aeon.api.format.FileFailures;
import life.aeon.api.format.TextDecoding;

/**
 * The stored form of the settings: {@code {"version": 1, "values": {"key": "text"}}}. A change rewrites only its own
 * keys, under a lock, so what another process or a later release has stored there stays.
 */
final class SettingsFile {
    private static final int VERSION = 1;
    private static final String VALUES = "values";

    /** A file lock keeps other processes out, but not other threads. */
    private static final Object IN_THIS_PROCESS = new Object();

    private final Path file;
    private final Notices notices;

    SettingsFile(Path file, Notices notices) {
        this.file = file;
        this.notices = notices;
    }

    /** The stored values. A corrupt file is set aside. */
    Map<String, String> read() {
        Optional<JsonObject> stored = parse();
        if (stored.isEmpty()) {
            update(Map.of());
        }
        Map<String, String> values = new HashMap<>();
        stored.ifPresent(document -> document.getAsJsonObject(VALUES).asMap().forEach((key, value) -> {
            if (value instanceof JsonPrimitive primitive) {
                values.put(key, primitive.getAsString());
            }
        }));
        return values;
    }

    /** Stores each present value, and removes the key of each absent one. */
    void update(Map<String, Optional<String>> changes) {
        Folders.create(file.toAbsolutePath().resolveSibling(""));
        synchronized (IN_THIS_PROCESS) {
            try (FileChannel lock = FileChannel.open(sibling(".lock"), CREATE, WRITE)) {
                lock.lock();
                JsonObject document = parseOrSetAside();
                JsonObject values = document.getAsJsonObject(VALUES);
                changes.forEach((key, value) ->
                        value.ifPresentOrElse(text -> values.addProperty(key, text), () -> values.remove(key)));
                String json = new GsonBuilder().setPrettyPrinting().create().toJson(document) + "\n";
                AtomicFiles.write(file, out -> out.write(json.getBytes(UTF_8)));
            } catch (IOException e) {
                throw new AeonException("cannot write " + file + ": " + FileFailures.describe(e), e);
            }
        }
    }

    private JsonObject parseOrSetAside() throws IOException {
        Optional<JsonObject> stored = parse();
        if (stored.isEmpty()) {
            Path aside = Files.move(file, sibling(".corrupt-" + System.currentTimeMillis()));
            notices.post("the settings were damaged, and have been set aside as " + aside);
        }
        return stored.orElseGet(SettingsFile::blank);
    }

    /** Absent if the file is corrupt. */
    private Optional<JsonObject> parse() {
        if (!Files.exists(file)) {
            return Optional.of(blank());
        }
        try (Reader reader = TextDecoding.reader(Files.newInputStream(file))) {
            JsonElement parsed = JsonParser.parseReader(reader);
            return parsed instanceof JsonObject document && document.get(VALUES) instanceof JsonObject
                    ? Optional.of(document)
                    : Optional.empty();
        } catch (JsonParseException e) {
            return Optional.empty();
        } catch (IOException e) {
            throw new AeonException("cannot read " + file + ": " + FileFailures.describe(e), e);
        }
    }

    private static JsonObject blank() {
        JsonObject document = new JsonObject();
        document.addProperty("version", VERSION);
        document.add(VALUES, new JsonObject());
        return document;
    }

    private Path sibling(String suffix) {
        return file.resolveSibling(file.getFileName() + suffix);
    }
}
