package recess.scores;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Queue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import recess.engine.TapGame;

class ScoreBookTest {
  private final Queue<Runnable> diskWork = new ArrayDeque<>();
  private final Entry entry = Entries.of("Ada", 100);

  @TempDir Path data;

  private ScoreBook book() {
    return new ScoreBook(new ScoreFolder(data, () -> "a"), diskWork::add, Runnable::run);
  }

  private void letTheDiskWork() {
    while (!diskWork.isEmpty()) {
      diskWork.remove().run();
    }
  }

  @Test
  void aScoreIsRankedAtOnceButCalledSavedOnlyOnceItIsOnTheDisk() {
    ScoreBook book = book();
    book.refresh();
    book.keep(entry);
    assertThat(data).isEmptyDirectory();
    assertThat(book.ledger().board(TapGame.RULES, TapGame.EASY).best()).contains(entry);
    assertThat(book.isSaved(entry)).isFalse();

    letTheDiskWork();
    assertThat(book.isSaved(entry)).isTrue();
    assertThat(Entries.storedIn(data)).containsExactly(entry);
  }

  @Test
  void aScoreThatCannotBeWrittenWaitsAndIsWrittenOnceLater() throws IOException {
    Path inTheWay = Files.createFile(data.resolve("scores"));
    ScoreBook book = book();
    book.keep(entry);
    letTheDiskWork();
    assertThat(book.writeTrouble()).contains("a file stands where a folder should be");
    assertThat(book.isSaved(entry)).isFalse();

    Files.delete(inTheWay);
    book.refresh();
    book.flush();
    letTheDiskWork();
    assertThat(book.writeTrouble()).isEmpty();
    assertThat(book.isSaved(entry)).isTrue();
    assertThat(Files.readAllLines(data.resolve("scores/a.jsonl"))).hasSize(1);
  }
}
