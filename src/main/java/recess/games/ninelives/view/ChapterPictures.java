package recess.games.ninelives.view;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import recess.engine.Ids;
import recess.game.Medal;
import recess.game.RuleCard;
import recess.games.ninelives.art.Figurine;
import recess.games.ninelives.art.Flora;
import recess.games.ninelives.art.ForestColours;
import recess.games.ninelives.art.Hat;
import recess.games.ninelives.rules.ForestSetting;
import recess.games.ninelives.rules.Form;
import recess.games.ninelives.rules.Level;
import recess.games.ninelives.rules.course.ChapterCourse;
import recess.games.ninelives.rules.course.Errand;
import recess.games.ninelives.rules.course.Piece;
import recess.games.ninelives.rules.terrain.GroundCell;
import recess.games.ninelives.rules.terrain.Item;
import recess.games.ninelives.rules.terrain.Prop;
import recess.games.ninelives.rules.terrain.Spot;
import recess.games.ninelives.view.scene.Actor;
import recess.games.ninelives.view.scene.JointedCat;
import recess.games.ninelives.view.scene.Placement;
import recess.graphics.art.Art;
import recess.graphics.mesh.Model;
import recess.graphics.mesh.Point3;

/** The pictures of the tour and of the collection, all made from the models. */
public record ChapterPictures(NineLivesPictures pictures) {
  private static final double STAGE = 120;
  private static final Spot LEFT = new Spot(-0.85, 0.5);
  private static final Spot RIGHT = new Spot(0.7, -0.2);

  /** The ideas that a course may have, the latest to be learnt first. */
  private enum Idea {
    PLATE(Piece.PLATE),
    BURROW(Piece.BURROW),
    HEAP(Piece.HEAP),
    ICE(Piece.ICE),
    RING(Piece.GHOST_RING),
    RABBIT(Piece.RABBIT),
    GOOSE(Piece.GOOSE_ACROSS),
    HEDGEHOG(Piece.HEDGEHOG),
    PUMPKIN(Piece.PUMPKIN),
    LEAP(Piece.WATER),
    HEDGE(Piece.HEDGE),
    FISH(Piece.FISH);

    private final Piece piece;

    Idea(Piece piece) {
      this.piece = piece;
    }

    boolean isIn(ChapterCourse course) {
      return course.has(piece) && (this != LEAP || course.form() == Form.LIVING);
    }
  }

  /** The errand, the two newest ideas, and the secret if it is worth a star. */
  public List<RuleCard> ruleCards(ChapterCourse course, boolean hasStars) {
    List<RuleCard> cards = new ArrayList<>();
    cards.add(card("errand", course.setting(), () -> errand(course.errand())));
    Stream.of(Idea.values())
        .filter(idea -> idea.isIn(course))
        .limit(2)
        .forEach(
            idea -> cards.add(card(Ids.of(idea.name()), course.setting(), () -> actorsOf(idea))));
    if (!hasStars) {
      return cards;
    }
    cards.add(
        card(
            "secret",
            course.setting(),
            () ->
                List.of(
                    pictures.prop(Prop.Kind.BUSH, 1, new Spot(0.6, -0.8)),
                    pictures.item(Item.Kind.YARN, 1.5, new Spot(-0.4, 0.6), 0))));
    return cards;
  }

  public List<RuleCard> huntCards() {
    ForestSetting marsh = ForestSetting.MARSH;
    return List.of(
        card(
            "haste",
            marsh,
            () -> beside(Form.LIVING, pictures.item(Item.Kind.DUCKLING, 1.4, RIGHT, 0))),
        card("lead-home", marsh, () -> errand(Errand.DUCKLINGS)),
        card("leap", marsh, () -> actorsOf(Idea.LEAP)),
        card("goose", marsh, () -> actorsOf(Idea.GOOSE)));
  }

  public Art stage(ChapterCourse course) {
    return new ModelArt(
        STAGE,
        STAGE,
        new ModelArt.Framing(1.05, 3.5, 16),
        Level.LIVING,
        () -> errand(course.errand()));
  }

  /** The living cat in a hat, or without one. */
  public Art wearing(Optional<Hat> hat) {
    Supplier<List<Actor>> cat =
        () ->
            List.of(
                new JointedCat(
                        pictures.models().cat(Form.LIVING, ForestColours.Fur.WHITE),
                        hat.map(each -> pictures.models().bright(each.model())))
                    .posed(NineLivesPictures.ALERT, Placement.UNMOVED.turned(0.55)));
    return new ModelArt(150, 100, new ModelArt.Framing(1.02, 2.1, 10), Level.LIVING, cat);
  }

  /** A model of any size, fitted onto a medal. */
  public Art emblem(String model) {
    return new ModelArt(
        Medal.EMBLEM_SIZE,
        Medal.EMBLEM_SIZE,
        new ModelArt.Framing(0.5, 1.3, 15),
        Level.LIVING,
        () -> List.of(fitted(model, 1, Spot.ZERO)));
  }

  /** What stands on a square of the editor. Bare ground has nothing. */
  public Optional<ModelArt> figure(Piece piece, ForestSetting setting, Form form, Errand errand) {
    return modelOf(piece, Flora.of(setting), form, errand)
        .map(
            model ->
                new ModelArt(
                    Medal.EMBLEM_SIZE,
                    Medal.EMBLEM_SIZE,
                    new ModelArt.Framing(0.5, 1.22, 24),
                    Level.LIVING,
                    () -> figureOf(piece, model)));
  }

  private static Optional<String> modelOf(Piece piece, Flora flora, Form form, Errand errand) {
    return Optional.ofNullable(
        switch (piece) {
          case GRASS, PATH, WATER, ICE -> null;
          case THICKET, GAP -> flora.thicket().get(0).model();
          case TREE -> flora.trees().get(flora.trees().size() - 1).model();
          case ORNAMENT -> flora.ornament().model();
          case START -> form.model();
          case GHOST_RING, ZOMBIE_RING, LIVING_RING -> piece.formAfter(form).model();
          case GOAL -> errand.goalOn(new GroundCell(0, 0)).kind().model();
          case FIND -> errand.find().model();
          case SECRET -> Item.Kind.YARN.model();
          case GOOSE_ACROSS, GOOSE_ALONG -> Figurine.GOOSE.model();
          default -> Ids.of(piece.name());
        });
  }

  /** A ring has a small cat in it, of the form that it gives. */
  private List<Actor> figureOf(Piece piece, String model) {
    Form given = piece.formAfter(Form.LIVING);
    if (given != piece.formAfter(Form.GHOST)) {
      return List.of(fitted(model, 1, Spot.ZERO));
    }
    Model ring =
        pictures
            .models()
            .bright(Figurine.RING.model())
            .repainted(paint -> paint.tinted(ForestColours.of(given)));
    return List.of(
        Actor.of(ring, Placement.UNMOVED.scaled(0.62).at(Spot.ZERO, 0.2)),
        fitted(model, 0.62, Spot.ZERO));
  }

  private static RuleCard card(String id, ForestSetting setting, Supplier<List<Actor>> actors) {
    return new RuleCard(id, NineLivesPictures.card(setting, actors));
  }

  private List<Actor> errand(Errand errand) {
    Prop goal = errand.goalOn(new GroundCell(0, 0));
    return List.of(
        fitted(goal.kind().model(), 2.3, new Spot(0.35, -0.5)),
        pictures.item(errand.find(), 1.25, new Spot(-0.8, 0.9), 0));
  }

  private List<Actor> actorsOf(Idea idea) {
    return switch (idea) {
      case PLATE ->
          List.of(
              figurine(Figurine.GATE, new Spot(0.3, -1)),
              figurine(Figurine.PLATE, new Spot(-0.3, 0.8)),
              pictures.item(Item.Kind.APPLE, 1, new Spot(-0.3, 0.8), 0.2));
      case BURROW -> beside(Form.ZOMBIE, figurine(Figurine.BURROW, new Spot(0.65, 0.3)));
      case HEAP -> beside(Form.ZOMBIE, figurine(Figurine.HEAP, RIGHT));
      case ICE -> beside(Form.LIVING, pictures.prop(Prop.Kind.SNOWY_ROCK, 0.9, RIGHT));
      case RING ->
          List.of(
              figurine(Figurine.RING, new Spot(0.7, 0)),
              pictures.cat(Form.GHOST, 1, new Spot(0.7, 0), 0.4),
              pictures.cat(Form.LIVING, 1, LEFT, 0));
      case RABBIT -> beside(Form.LIVING, figurine(Figurine.RABBIT, RIGHT));
      case GOOSE -> beside(Form.LIVING, figurine(Figurine.GOOSE, RIGHT));
      case HEDGEHOG ->
          List.of(figurine(Figurine.HEDGEHOG, RIGHT), pictures.item(Item.Kind.APPLE, 1.2, LEFT, 0));
      case PUMPKIN -> beside(Form.ZOMBIE, figurine(Figurine.PUMPKIN, RIGHT));
      case LEAP ->
          List.of(
              pictures.prop(Prop.Kind.REEDS, 1, new Spot(1.1, -0.4)),
              pictures.prop(Prop.Kind.LILY_PAD, 1.4, new Spot(0, 0.6)),
              pictures.cat(Form.LIVING, 1, new Spot(-0.2, 0.4), 0.9));
      case HEDGE ->
          List.of(
              pictures.prop(Prop.Kind.HEDGE, 0.9, new Spot(0, -0.4)),
              pictures.cat(Form.GHOST, 1.15, new Spot(0, 0.5), 0.3));
      case FISH -> beside(Form.LIVING, pictures.item(Item.Kind.FISH, 1.3, RIGHT, 0.4));
    };
  }

  private List<Actor> beside(Form form, Actor other) {
    return List.of(other, pictures.cat(form, 1, LEFT, 0));
  }

  private Actor figurine(Figurine figurine, Spot spot) {
    return Actor.of(
        pictures.models().bright(figurine.model()),
        Placement.UNMOVED.scaled(0.9).turned(-0.4).at(spot, 0));
  }

  /** Scaled until its height or its width is the size. One that stands alone is also centred. */
  private Actor fitted(String name, double size, Spot spot) {
    Model model = pictures.models().bright(name);
    List<Point3> corners =
        model.triangles().stream().flatMap(face -> face.corners().stream()).toList();
    double height = corners.stream().mapToDouble(Point3::y).max().orElseThrow();
    double width =
        2 * corners.stream().mapToDouble(corner -> Math.abs(corner.x())).max().orElseThrow();
    double scale = size / Math.max(height, width);
    return Actor.of(
        model,
        Placement.UNMOVED
            .scaled(scale)
            .at(spot, spot.equals(Spot.ZERO) ? (size - scale * height) / 2 : 0));
  }
}
