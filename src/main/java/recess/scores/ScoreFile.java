package recess.scores;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import recess.files.BadDataException;
import recess.files.Durable;
import recess.files.TextLines;

/** One station's file of JSON lines. It only ever grows, so no fault can cost an earlier score. */
final class ScoreFile {
  static final int LONGEST_LINE = 16_384;
  static final long LARGEST_FILE = 256L << 20;
  static final int MOST_DAMAGE_LISTED = 100;

  private static final String TOO_LARGE =
      "the file is larger than " + (LARGEST_FILE >> 20) + " MiB";

  /** Finds each entry even where the line break between two was lost. */
  private static final Pattern BEFORE_ENTRY =
      Pattern.compile("(?=" + Pattern.quote(EntryJson.OPENING) + ")");

  private final Path path;

  ScoreFile(Path path) {
    this.path = path;
  }

  void append(Entry entry) throws IOException {
    long size = Files.exists(path) ? Files.size(path) : 0;
    if (size > LARGEST_FILE - LONGEST_LINE) {
      throw new IOException("the score file is full");
    }
    String line = EntryJson.write(entry) + "\n";
    Charset charset = size == 0 ? UTF_8 : TextLines.charsetOf(path);
    // A line torn by a power cut is closed first, so that it cannot swallow this one.
    boolean torn = size > 0 && !endsWith("\n".getBytes(charset));
    Durable.append(path, (torn ? "\n" + line : line).getBytes(charset));
  }

  private boolean endsWith(byte[] ending) throws IOException {
    try (SeekableByteChannel channel = Files.newByteChannel(path)) {
      ByteBuffer last = ByteBuffer.allocate(ending.length);
      channel.position(Math.max(0, channel.size() - ending.length)).read(last);
      return last.flip().equals(ByteBuffer.wrap(ending));
    }
  }

  Reading read() throws IOException {
    if (Files.size(path) > LARGEST_FILE) {
      return Reading.failed(path, TOO_LARGE);
    }
    List<Entry> entries = new ArrayList<>();
    List<Damage> damage = new ArrayList<>();
    int unlisted = 0;
    try (TextLines lines = new TextLines(path, LONGEST_LINE)) {
      int number = 1;
      for (String line = lines.next(); line != null; line = lines.next(), number++) {
        Optional<String> fault = readLine(line, entries);
        if (fault.isPresent() && damage.size() < MOST_DAMAGE_LISTED) {
          damage.add(new Damage(path, number, fault.get()));
        } else if (fault.isPresent()) {
          unlisted++;
        }
      }
    }
    if (unlisted > 0) {
      damage.add(new Damage(path, 0, unlisted + " more lines are damaged"));
    }
    return new Reading(entries, damage);
  }

  /** Adds the line's entries, and says what was wrong with the rest of it. */
  private static Optional<String> readLine(String line, List<Entry> entries) {
    if (line.length() > LONGEST_LINE) {
      return Optional.of("it is longer than " + LONGEST_LINE + " characters");
    }
    Optional<String> fault = Optional.empty();
    for (String part : BEFORE_ENTRY.split(line, -1)) {
      try {
        if (!part.isBlank()) {
          entries.add(EntryJson.read(part));
        }
      } catch (BadDataException damaged) {
        fault = Optional.ofNullable(damaged.getMessage());
      }
    }
    return fault;
  }
}
