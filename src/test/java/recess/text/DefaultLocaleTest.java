package recess.text;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaCall;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.Locale;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Finds the calls that take the system's locale without saying so. */
class DefaultLocaleTest {
  private static final Pattern NEEDS_A_LOCALE =
      Pattern.compile(
          "java.lang.String.(format|formatted|toLowerCase|toUpperCase)"
              + "|java.io.Print(Writer|Stream).(printf|format)"
              + "|java.text.(MessageFormat|DecimalFormat|DecimalFormatSymbols|SimpleDateFormat).<init>"
              + "|java.text.\\w+.get\\w*Instance"
              + "|java.time.format.DateTimeFormatter(.ofPattern|Builder.toFormatter)"
              + "|java.util.(Calendar.getInstance|Formatter.<init>)");

  @Test
  void whateverFormatsOrChangesCaseNamesItsLocale() {
    noClasses()
        .that()
        .resideOutsideOfPackage("recess.tools..")
        .should()
        .callCodeUnitWhere(
            DescribedPredicate.describe(
                "the default locale is implied", DefaultLocaleTest::impliesLocale))
        .because("Locale.ROOT is for data and commands, and Texts for screens")
        .check(
            new ClassFileImporter()
                .withImportOption(new ImportOption.DoNotIncludeTests())
                .importPackages("recess"));
  }

  private static boolean impliesLocale(JavaCall<?> call) {
    return NEEDS_A_LOCALE.matcher(call.getTargetOwner().getName() + "." + call.getName()).matches()
        && call.getTarget().getRawParameterTypes().stream()
            .noneMatch(type -> type.isEquivalentTo(Locale.class));
  }
}
