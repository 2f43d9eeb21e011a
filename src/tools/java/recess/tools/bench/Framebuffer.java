package recess.tools.bench;

import java.awt.Point;
import java.awt.Rectangle;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.stream.IntStream;

/** What the virtual screen shows right now. Xvfb keeps that in a file, in the XWD format. */
final class Framebuffer {
  // Where the file's header keeps each number.
  private static final int HEADER_SIZE = 0;
  private static final int BYTES_PER_LINE = 48;
  private static final int COLOURS = 76;
  private static final int BYTES_PER_COLOUR = 12;

  private final IntBuffer pixels;
  private final int stride;

  Framebuffer(Path file) throws IOException {
    try (FileChannel channel = FileChannel.open(file)) {
      ByteBuffer xwd = channel.map(FileChannel.MapMode.READ_ONLY, 0, channel.size());
      stride = xwd.getInt(BYTES_PER_LINE) / Integer.BYTES;
      xwd.position(xwd.getInt(HEADER_SIZE) + BYTES_PER_COLOUR * xwd.getInt(COLOURS));
      pixels = xwd.slice().order(ByteOrder.LITTLE_ENDIAN).asIntBuffer();
    }
  }

  private Framebuffer(IntBuffer pixels, int stride) {
    this.pixels = pixels;
    this.stride = stride;
  }

  /** The same screen, with places counted from a window's corner. */
  Framebuffer from(Point corner) {
    int start = corner.y * stride + corner.x;
    return new Framebuffer(pixels.slice(start, pixels.limit() - start), stride);
  }

  /** The places of an area's pixels, every so many across and down. */
  int[] grid(Rectangle area, int step) {
    IntStream.Builder places = IntStream.builder();
    for (int y = area.y; y < area.y + area.height; y += step) {
      for (int x = area.x; x < area.x + area.width; x += step) {
        places.add(y * stride + x);
      }
    }
    return places.build().toArray();
  }

  int[] coloursAt(int[] places) {
    int[] colours = new int[places.length];
    for (int i = 0; i < places.length; i++) {
      colours[i] = pixels.get(places[i]);
    }
    return colours;
  }
}
