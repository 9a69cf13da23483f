package org.example.plugin;

import com.google.auto.service.AutoService;
import java.util.List;
import life.aeon.api.recognition.Finding;
import life.aeon.api.recognition.Kind;
import life.aeon.api.recognition.Recognizer;
import life.aeon.api.recognition.Scene;

/** Hails every spaceship. */
@AutoService(Recognizer.class)
public final class ShipSpotter implements Recognizer {
    @Override
    public String id() {
        return "my-plugin.ships";
    }

    @Override
    public String displayName() {
        return "Ship spotter";
    }

    @Override
    public List<Finding> find(Scene scene) {
        return scene.objects().stream()
                .filter(object -> object.kind() == Kind.SPACESHIP)
                .map(ship -> ship.named("Ahoy, " + ship.name() + "!"))
                .toList();
    }
}
