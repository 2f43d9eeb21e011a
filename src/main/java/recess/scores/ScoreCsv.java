package recess.scores;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import java.io.IOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.util.List;
import java.util.regex.Pattern;
import recess.engine.Ids;
import recess.engine.Result;

/** Rounds as a table for spreadsheets and scripts. New columns are only ever added at the end. */
public final class ScoreCsv {
  private static final List<String> HEADER =
      List.of(
          "game", "mode", "player", "score", "outcome", "seconds", "time", "seed", "rules",
          "cheated", "details");

  /** A spreadsheet runs a cell as a formula if it starts like this, also after a semicolon. */
  private static final Pattern FORMULA_START =
      Pattern.compile("(^|[;\\t])(?=[\\s\"]*[=+\\-@＝＋－＠])");

  private ScoreCsv() {}

  public static void write(List<Entry> entries, Writer out) throws IOException {
    CsvWriter csv = CsvWriter.builder().lineDelimiter(LineDelimiter.LF).build(out);
    csv.writeRecord(HEADER);
    for (Entry entry : entries) {
      Result result = entry.result();
      csv.writeRecord(
          asText(entry.board().game()),
          asText(entry.board().mode()),
          asText(entry.player()),
          String.valueOf(result.score()),
          Ids.of(result.outcome().name()),
          BigDecimal.valueOf(result.seconds()).stripTrailingZeros().toPlainString(),
          entry.time().toString(),
          String.valueOf(entry.seed()),
          String.valueOf(entry.board().rulesVersion()),
          String.valueOf(entry.cheated()),
          EntryJson.details(result.details()).toString());
    }
    csv.flush();
  }

  private static String asText(String cell) {
    return FORMULA_START.matcher(cell).replaceAll("$1'");
  }
}
