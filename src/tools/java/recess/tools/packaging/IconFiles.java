package recess.tools.packaging;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.function.IntFunction;

/** The icon files of Windows and macOS. Each is a short table and one PNG picture a size. */
final class IconFiles {
  private static final List<Integer> ICO_SIZES = List.of(16, 24, 32, 48, 64, 128, 256);
  private static final int ICO_HEADER = 6;
  private static final int ICO_ENTRY = 16;

  private record IcnsEntry(String type, int size) {}

  private static final List<IcnsEntry> ICNS_ENTRIES =
      List.of(
          new IcnsEntry("ic11", 32),
          new IcnsEntry("ic12", 64),
          new IcnsEntry("ic07", 128),
          new IcnsEntry("ic08", 256),
          new IcnsEntry("ic09", 512));
  private static final int ICNS_HEADER = 8;

  private IconFiles() {}

  static byte[] ico(IntFunction<byte[]> pngOfSize) {
    List<byte[]> pictures = ICO_SIZES.stream().map(pngOfSize::apply).toList();
    int offset = ICO_HEADER + ICO_ENTRY * pictures.size();
    ByteBuffer file = ByteBuffer.allocate(offset + length(pictures)).order(ByteOrder.LITTLE_ENDIAN);
    file.putShort((short) 0).putShort((short) 1).putShort((short) pictures.size());
    for (int i = 0; i < pictures.size(); i++) {
      // One byte a side, so 256 is written as 0. Then no palette, one plane, 32 bits a pixel.
      byte side = ICO_SIZES.get(i).byteValue();
      file.put(side).put(side).putShort((short) 0).putShort((short) 1).putShort((short) 32);
      file.putInt(pictures.get(i).length).putInt(offset);
      offset += pictures.get(i).length;
    }
    pictures.forEach(file::put);
    return file.array();
  }

  static byte[] icns(IntFunction<byte[]> pngOfSize) {
    List<byte[]> pictures =
        ICNS_ENTRIES.stream().map(entry -> pngOfSize.apply(entry.size())).toList();
    ByteBuffer file = ByteBuffer.allocate(ICNS_HEADER * (1 + pictures.size()) + length(pictures));
    file.put("icns".getBytes(US_ASCII)).putInt(file.capacity());
    for (int i = 0; i < pictures.size(); i++) {
      file.put(ICNS_ENTRIES.get(i).type().getBytes(US_ASCII));
      file.putInt(ICNS_HEADER + pictures.get(i).length).put(pictures.get(i));
    }
    return file.array();
  }

  private static int length(List<byte[]> pictures) {
    return pictures.stream().mapToInt(picture -> picture.length).sum();
  }
}
