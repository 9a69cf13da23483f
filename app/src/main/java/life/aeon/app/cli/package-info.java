/** The command line: one class for each subcommand, and the frame that they share. */
@NullMarked
package life.aeon.app.cli;

import org.jspecify.annotations.NullMarked;
