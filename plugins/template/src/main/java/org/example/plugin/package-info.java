/** A plugin for Aeon. */
@NullMarked
package org.example.plugin;

import org.jspecify.annotations.NullMarked;
