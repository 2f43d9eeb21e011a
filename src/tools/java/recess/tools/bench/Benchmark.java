package recess.tools.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.ObjIntConsumer;
import recess.tools.desktop.ArcadeImage;
import recess.tools.desktop.Desktop;
import recess.tools.desktop.Samples;

/** Measures the linked image beside its peer. {@code bench/run} sets the desktop up for it. */
public final class Benchmark {
  private record Part(String name, int usualRuns, ObjIntConsumer<Rig> measure) {}

  private static final List<Part> PARTS =
      List.of(
          new Part("launch", 7, LaunchTime::measure),
          new Part("idle", 1, IdleCost::measure),
          new Part("play", 3, PlayCost::measure),
          new Part("frames", 1, FrameTimes::measure),
          new Part("firsts", 1, FrameTimes::measureFirsts),
          new Part("keys", 1, KeyDelay::measure),
          new Part("screens", 1, ScreenChanges::measure),
          new Part("speaker", 1, SpeakerOutput::measure),
          new Part("memory", 3, MemoryAfterPlay::measure),
          new Part("resize", 1, Resizing::measure),
          new Part("one-core", 1, OneCore::measure),
          new Part("sign-in", 3, SignIn::measure),
          new Part("gallery", 5, GalleryOpening::measure),
          new Part("large", 1, LargeScreen::measure));

  private Benchmark() {}

  /** Takes the scratch folder, the launcher, the peer's java and class path, and the parts. */
  public static void main(String[] arguments) throws IOException {
    Path scratch = Path.of(arguments[0]);
    List<String> peer =
        List.of(arguments[2], "-Duser.home=" + scratch, "-cp", arguments[3], "peer.Main");
    Rig rig =
        new Rig(
            new Desktop(),
            new Framebuffer(scratch.resolve("Xvfb_screen0")),
            new ArcadeImage(Path.of(arguments[1]), scratch),
            peer);
    List<String> wanted = List.of(arguments).subList(4, arguments.length);
    for (Part part : wanted.stream().map(Benchmark::partFor).toList()) {
      StolenTime before = StolenTime.soFar();
      part.measure().accept(rig, part.usualRuns());
      Samples stolen = new Samples();
      stolen.add(before.secondsSince());
      Table.note("Taken by the machine's host during " + part.name(), stolen, "s");
    }
  }

  /** Reads {@code launch}, or {@code launch=9} for nine runs. */
  private static Part partFor(String argument) {
    for (Part part : PARTS) {
      if (argument.equals(part.name())) {
        return part;
      }
      if (argument.matches(part.name() + "=[1-9]\\d{0,2}")) {
        int runs = Integer.parseInt(argument.substring(argument.indexOf('=') + 1));
        return new Part(part.name(), runs, part.measure());
      }
    }
    System.err.println(
        "'"
            + argument
            + "' is not PART or PART=RUNS. The parts are "
            + PARTS.stream().map(Part::name).toList());
    System.exit(2);
    throw new AssertionError();
  }
}
