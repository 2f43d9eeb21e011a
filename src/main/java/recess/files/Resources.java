package recess.files;

import java.net.URL;

/** The files that ship inside the program. */
public final class Resources {
  private Resources() {}

  /** Finds a file by a path such as {@code media/music/launcher.wav}. */
  public static URL url(String path) {
    URL url = Resources.class.getResource("/" + path);
    if (url == null) {
      throw new BrokenResourceException(
          "The program lacks its file " + path + ". Install it again.");
    }
    return url;
  }
}
