package org.example.plugin;

import static org.junit.jupiter.api.Assertions.assertEquals;

import life.aeon.api.Aeon;
import life.aeon.api.Universe;
import life.aeon.api.pattern.Pattern;
import org.junit.jupiter.api.Test;

class LogbookPanelTest {
    private final Universe twoCells = new Universe(
            Pattern.EMPTY.withCell(0, 0, 1).withCell(3, 1, 1), Aeon.load().rule("B3/S23"));

    @Test
    void countsTheCells() {
        assertEquals("2 cells aboard", LogbookPanel.describe(twoCells));
    }

    @Test
    void turnsAboutTheOrigin() {
        assertEquals(1, LogbookPanel.turnAbout(twoCells).pattern().state(-3, -1));
    }
}
