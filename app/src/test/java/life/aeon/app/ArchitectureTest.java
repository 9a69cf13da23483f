package life.aeon.app;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.tngtech.archunit.ArchConfiguration;
import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.domain.JavaType;
import com.tngtech.archunit.core.domain.properties.HasModifiers;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import life.aeon.api.Extension;
import life.aeon.app.plugin.ExtensionKind;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Holds the shape of the whole product, all of whose modules are on this one's class path. */
class ArchitectureTest {
    private static final String API = "life.aeon.api..";

    private static JavaClasses product;

    @BeforeAll
    static void importTheProduct() {
        ArchConfiguration.get().setResolveMissingDependenciesFromClassPath(false);
        product = new ClassFileImporter()
                .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
                .importPackages("life.aeon");
    }

    @AfterAll
    static void freeTheMemory() {
        product = null;
    }

    @Test
    void arrowsPointOnlyAtTheApi() {
        slices().matching("life.aeon.(*)..")
                .should()
                .notDependOnEachOther()
                .ignoreDependency(DescribedPredicate.alwaysTrue(), resideInAPackage(API))
                .check(product);
    }

    @Test
    void onlyTheFacesUseSwing() {
        noClasses()
                .that()
                .resideOutsideOfPackages(
                        "life.aeon.api.ui..",
                        "life.aeon.app.workbench..",
                        "life.aeon.app.pluginmanager..",
                        "life.aeon.app.export..",
                        "life.aeon.views..",
                        "life.aeon.statistics.*..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("javax.swing..", "com.formdev..", "net.miginfocom..")
                .check(product);
    }

    @Test
    void apiSignaturesHaveNoThirdPartyTypes() {
        Set<String> leaks = new TreeSet<>();
        for (JavaClass type : product.that(resideInAPackage(API))) {
            for (JavaType used : isVisible(type) ? signatureOf(type) : List.<JavaType>of()) {
                used.getAllInvolvedRawTypes().stream()
                        .filter(raw -> !raw.isPrimitive() && !raw.getName().matches("(javax?|life\\.aeon\\.api)\\..*"))
                        .forEach(raw -> leaks.add(type.getName() + " shows " + raw.getName()));
            }
        }
        assertEquals(Set.of(), leaks);
    }

    private static List<JavaType> signatureOf(JavaClass type) {
        List<JavaType> used = new ArrayList<>(type.getInterfaces());
        type.getSuperclass().ifPresent(used::add);
        used.addAll(type.getTypeParameters());
        type.getFields().stream().filter(ArchitectureTest::isVisible).forEach(field -> used.add(field.getType()));
        type.getCodeUnits().stream().filter(ArchitectureTest::isVisible).forEach(unit -> {
            used.add(unit.getReturnType());
            used.addAll(unit.getParameterTypes());
            used.addAll(unit.getExceptionTypes());
        });
        return used;
    }

    private static boolean isVisible(HasModifiers element) {
        return element.getModifiers().contains(JavaModifier.PUBLIC)
                || element.getModifiers().contains(JavaModifier.PROTECTED);
    }

    @Test
    void everyPackageIsNullMarked() {
        assertEquals(
                Set.of(),
                product.stream()
                        .map(JavaClass::getPackage)
                        .filter(owner -> !owner.isAnnotatedWith(NullMarked.class))
                        .map(owner -> owner.getName())
                        .collect(Collectors.toSet()));
    }

    @Test
    void everyExtensionPointIsOpenToPlugins() {
        assertEquals(
                product.get(Extension.class).getSubclasses().stream()
                        .filter(type ->
                                type.isInterface() && resideInAPackage(API).test(type))
                        .map(JavaClass::getName)
                        .collect(Collectors.toSet()),
                Arrays.stream(ExtensionKind.values())
                        .map(kind -> kind.service().getName())
                        .collect(Collectors.toSet()));
    }
}
