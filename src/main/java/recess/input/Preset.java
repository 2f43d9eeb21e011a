package recess.input;

import java.util.stream.Stream;

/** A whole set of keys at once. Each says what it puts in place of a usual key. */
public enum Preset {
  STANDARD(""),
  /** The letters under the same fingers, and the digit row without Shift. */
  AZERTY("A=Q Q=A DIGIT1=& DIGIT2=é DIGIT3=\" DIGIT4='"),
  LEFT_HAND(
      "LEFT=A RIGHT=D UP=W DOWN=S ENTER=E H=R S=B N=V L=G Q=C E=V M=Q G=DIGIT5 P=X"
          + " F6=Z F7=F2 F8=F3 F9=F4 F11=T"),
  RIGHT_HAND(
      "SPACE=ENTER ESCAPE=BACK_SPACE S=U F=Y C=K Q=J E=M G=DIGIT7 F1=I F5=O F6=J"
          + " DIGIT1=7 DIGIT2=8 DIGIT3=9 DIGIT4=0");

  private final String moves;

  Preset(String moves) {
    this.moves = moves;
  }

  Key inPlaceOf(Key usual) {
    String prefix = usual.storedName() + "=";
    return Stream.of(moves.split(" ", -1))
        .filter(move -> move.startsWith(prefix))
        .findFirst()
        .flatMap(move -> Key.named(move.substring(prefix.length())))
        .orElse(usual);
  }
}
