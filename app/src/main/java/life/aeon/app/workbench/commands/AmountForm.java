package life.aeon.app.workbench.commands;

import java.util.LinkedHashMap;
import java.util.Map;
import javax.swing.JComponent;
import javax.swing.JFormattedTextField;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSpinner;
import javax.swing.SpinnerNumberModel;
import javax.swing.text.DefaultFormatter;
import life.aeon.app.workbench.desk.Desk;
import life.aeon.app.workbench.shell.Preferences.Amount;
import net.miginfocom.swing.MigLayout;

/** Lets the user adjust some numeric preferences. */
final class AmountForm {
    private final Desk desk;
    private final JPanel panel = new JPanel(new MigLayout("insets 0, wrap 2, gapx 16", "[][150::, fill]"));
    private final Map<Amount, SpinnerNumberModel> models = new LinkedHashMap<>();

    AmountForm(Desk desk) {
        this.desk = desk;
    }

    AmountForm add(String label, Amount amount) {
        SpinnerNumberModel model =
                new SpinnerNumberModel(desk.preferences().get(amount), amount.least(), amount.most(), 1);
        JSpinner spinner = new JSpinner(model);
        JFormattedTextField field = ((JSpinner.DefaultEditor) spinner.getEditor()).getTextField();
        ((DefaultFormatter) field.getFormatter()).setCommitsOnValidEdit(true);
        models.put(amount, model);
        return add(label, spinner);
    }

    AmountForm add(String label, JComponent control) {
        panel.add(new JLabel(label));
        panel.add(control);
        return this;
    }

    /** Stores the numbers, unless the user cancels. */
    boolean ask(String title, String button) {
        boolean accepted = desk.prompts().ask(title, panel, button);
        if (accepted) {
            models.forEach((amount, model) ->
                    desk.preferences().put(amount, model.getNumber().intValue()));
        }
        return accepted;
    }
}
