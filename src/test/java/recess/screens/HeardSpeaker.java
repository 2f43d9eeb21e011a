package recess.screens;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import recess.audio.Speaker;

/** A speaker that notes what it is asked to play. */
final class HeardSpeaker implements Speaker {
  final List<String> effects = new CopyOnWriteArrayList<>();
  final Map<String, Double> pans = new ConcurrentHashMap<>();
  volatile String track = "";
  volatile double musicVolume;
  volatile double effectsVolume;

  @Override
  public void effect(String name, double pan) {
    effects.add(name);
    pans.put(name, pan);
  }

  @Override
  public void music(String newTrack) {
    track = newTrack;
  }

  @Override
  public void stopMusic() {
    track = "";
  }

  @Override
  public void volumes(double music, double effectLevel) {
    musicVolume = music;
    effectsVolume = effectLevel;
  }

  @Override
  public void close() {}
}
