package recess.tools.desktop;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.awt.Point;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;

/** The keys and windows of the virtual desktop that the calling script has started. */
public final class Desktop {
  private static final double LOOK_EVERY_SECONDS = 0.03;

  /** One xdotool stays open, so that no key press waits for a program to start. */
  private final PrintWriter commands;

  public Desktop() {
    try {
      Process xdotool =
          new ProcessBuilder("xdotool", "-").redirectError(ProcessBuilder.Redirect.INHERIT).start();
      commands = new PrintWriter(xdotool.getOutputStream(), true, UTF_8);
    } catch (IOException missing) {
      throw new UncheckedIOException(missing);
    }
  }

  public void press(String key) {
    commands.println("keydown --delay 0 " + key);
  }

  public void release(String key) {
    commands.println("keyup --delay 0 " + key);
  }

  public void tap(String key) {
    press(key);
    release(key);
  }

  /** Clicks in the window, and takes the pointer away so that it lights nothing up. */
  public void click(int x, int y) {
    Program.answerOf(
        ("xdotool getactivewindow mousemove --window %1 "
                + x
                + " "
                + y
                + " sleep 0.2 click 1 sleep 0.2 mousemove 0 0")
            .split(" ", -1));
  }

  /** Shows the bare desktop, which takes the focus from the window, or brings the window back. */
  public void switchTo(int workspace) {
    Program.answerOf("xdotool", "set_desktop", Integer.toString(workspace));
  }

  public void resize(int width, int height) {
    Program.answerOf("xdotool", "getactivewindow", "windowsize", "" + width, "" + height);
  }

  /** The title of the window that has the focus, or nothing. */
  public String title() {
    return Program.answerOf("xdotool", "getactivewindow", "getwindowname");
  }

  public void awaitTitle(String beginning) {
    Waiting.until(
        "the title '" + beginning + "'", LOOK_EVERY_SECONDS, () -> title().startsWith(beginning));
  }

  /** The top left corner inside the window's frame. Only the pointer finds it exactly. */
  public Point corner() {
    String place =
        Program.answerOf(
            "xdotool getactivewindow mousemove --window %1 0 0 getmouselocation mousemove 0 0"
                .split(" ", -1));
    String[] words = place.split("[: ]", -1);
    return new Point(Integer.parseInt(words[1]), Integer.parseInt(words[3]));
  }
}
