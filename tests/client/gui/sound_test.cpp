#include <gtest/gtest.h>

#include <map>
#include <set>

#include <pacman/view.hpp>

#include "client/gui/sound/queue_depth.hpp"
#include "client/gui/view/game_view.hpp"
#include "tests/client/gui/recording.hpp"
#include "tests/client/gui/simulator/left_ear.hpp"

namespace pacman::gui {
namespace {

constexpr std::size_t samples_a_tick = sample_rate / ticks_per_second;

using Effects = std::vector<Effect>;
using Timetable = std::map<Effect, std::set<std::uint32_t>>;

// When each effect is due, from what changed between one tick and the next.
Timetable timetable_of(const protocol::Replay& replay) {
  Timetable due{{Effect::opening, {0}}};
  bool down = false;
  GameState before = replay.first_state();
  for (std::uint32_t tick = 1; tick <= replay.last_state().tick; ++tick) {
    const GameState now = replay.state_at(tick);
    const auto note = [&](bool happened, Effect effect) {
      if (happened) due[effect].insert(tick);
    };
    if (now.dots_left < before.dots_left) down = !down;
    note(now.dots_left < before.dots_left, down ? Effect::chomp_down : Effect::chomp_up);
    note(now.events.ghosts != before.events.ghosts, Effect::ghost);
    note(now.fruit_points_left > before.fruit_points_left, Effect::fruit);
    note(now.seats[0].lives > before.seats[0].lives, Effect::extra_life);
    note(death_progress(now, 0) == 1, Effect::death);
    note(now.phase == Phase::cleared && before.phase != Phase::cleared, Effect::cleared);
    before = now;
  }
  return due;
}

// The soundtrack as the sound device would get it, with three seconds after the end.
std::vector<std::int16_t> render(const protocol::Replay& replay, bool with_effects) {
  const std::uint32_t ticks = replay.last_state().tick + 3 * ticks_per_second;
  std::vector<std::int16_t> sound(ticks * samples_a_tick);
  Mixer mixer;
  GameView view;
  for (std::uint32_t tick = 0; tick < ticks; ++tick) {
    const Scene scene = scene_at(replay, tick);
    if (with_effects) {
      view.present(scene, &mixer);
    } else {
      mixer.set_drone(drone_for(replay.maze(), scene.state()), pan_for(scene.state(), 0));
    }
    test::render_left(mixer, std::span(sound).subspan(tick * samples_a_tick, samples_a_tick));
  }
  return sound;
}

// The shortest of a few games in which everything happens.
protocol::Replay eventful_game() {
  for (std::uint64_t seed = 1; seed < 100; ++seed) {
    protocol::Replay replay(record_game({.seed = seed}, "arcade", 150 * ticks_per_second));
    const Events& events = replay.last_state().events;
    if (events.ghosts > 0 && events.fruits > 0 && events.extra_lives > 0 && events.deaths > 1 &&
        replay.last_state().level > 1) {
      return replay;
    }
  }
  throw std::logic_error("No game had every event.");
}

// Takes each effect out of the rendered sound at its tick. Only the drone may be left, so an effect
// that was missing, late or doubled would show.
TEST(Soundtrack, HasEachEffectOnceInItsPlaceAndNeverClips) {
  const protocol::Replay replay = eventful_game();
  const std::vector<std::int16_t> sound = render(replay, true);
  const std::vector<std::int16_t> drone = render(replay, false);
  const Timetable due = timetable_of(replay);
  ASSERT_EQ(due.size(), 8U);

  std::vector<float> rest(sound.begin(), sound.end());
  for (const auto& [effect, ticks] : due) {
    const std::span<const float> samples = samples_of(effect);
    for (const std::uint32_t tick : ticks) {
      for (std::size_t i = 0; i < samples.size(); ++i) {
        rest.at(tick * samples_a_tick + i) -= samples[i] * 32767;
      }
    }
  }
  for (std::size_t i = 0; i < sound.size(); ++i) {
    if (std::abs(rest[i] - to_float(drone[i])) > 100 || std::abs(sound[i]) > 31200) {
      FAIL() << "at tick " << i / samples_a_tick << ": " << sound[i];
    }
  }
}

TEST(Soundtrack, EverythingAtOnceStaysShortOfFullScale) {
  Mixer mixer;
  mixer.set_drone({Drone::Kind::fright});
  for (std::size_t effect = 0; effect < effect_count; ++effect) {
    mixer.play(static_cast<Effect>(effect));
  }
  std::vector<std::int16_t> sound(sample_rate);
  test::render_left(mixer, sound);
  const auto [least, most] = std::minmax_element(sound.begin(), sound.end());
  EXPECT_GT(*most, 25000);
  EXPECT_LT(std::max<int>(*most, -*least), 31200);
}

TEST(Soundtrack, EveryEffectIsAudibleAndStartsAndEndsWithoutAClick) {
  for (std::size_t effect = 0; effect < effect_count; ++effect) {
    const std::span<const float> samples = samples_of(static_cast<Effect>(effect));
    EXPECT_GT(*std::max_element(samples.begin(), samples.end()), 0.05F) << effect;
    EXPECT_EQ(samples.front(), 0) << effect;
    EXPECT_EQ(samples.back(), 0) << effect;
  }
}

TEST(Soundtrack, VolumeZeroIsSilence) {
  Mixer mixer;
  mixer.set_volume(0);
  mixer.play(Effect::opening);
  std::vector<std::int16_t> sound(1000, 1);
  test::render_left(mixer, sound);
  EXPECT_EQ(sound, std::vector<std::int16_t>(1000, 0));
}

TEST(Soundtrack, TheSirenRisesAsTheDotsRunOut) {
  const auto maze = builtin_maze("arcade");
  const auto hertz = [&](std::uint16_t dots_left) {
    DroneVoice voice;
    const Drone drone = drone_for(*maze, {.phase = Phase::playing, .dots_left = dots_left});
    int rises = 0;
    float last = 0;
    for (int i = 0; i < sample_rate; ++i) {
      const float sample = voice.next_sample(drone);
      rises += last < 0 && sample >= 0 ? 1 : 0;
      last = sample;
    }
    return rises;
  };
  EXPECT_GT(hertz(244), 300);
  EXPECT_GT(hertz(120), hertz(244) + 100);
  EXPECT_GT(hertz(5), hertz(120) + 100);
}

TEST(Soundtrack, EyesOutrankFrightWhichOutranksTheSiren) {
  const auto maze = builtin_maze("arcade");
  GameState state{.phase = Phase::playing, .fright_left = 9};
  EXPECT_EQ(drone_for(*maze, state).kind, Drone::Kind::fright);
  state.ghosts[inky].state = GhostState::eyes;
  EXPECT_EQ(drone_for(*maze, state).kind, Drone::Kind::eyes);
  state.phase = Phase::dying;
  EXPECT_EQ(drone_for(*maze, state).kind, Drone::Kind::none);
}

// A device that is refilled after each period that it takes.
struct Device {
  // Returns how often it ran short.
  int play(std::size_t period, std::size_t seconds) {
    int gaps = 0;
    for (std::size_t played = 0; played < seconds * sample_rate; played += period) {
      queued += depth.refill(queued);
      gaps += queued < period ? 1 : 0;
      queued -= std::min(queued, period);
    }
    return gaps;
  }

  std::size_t delay() const { return queued + QueueDepth(depth).refill(queued); }

  QueueDepth depth;
  std::size_t queued = 0;
};

TEST(QueueDepth, ADeviceWithAnyPeriodSoonPlaysWithoutAGap) {
  for (const std::size_t period : {64, 441, 1024, 1882, 2048, 4096, 8192, 16384}) {
    Device device;
    EXPECT_LE(device.play(period, 2), 3) << period;
    EXPECT_EQ(device.play(period, 300), 0) << period;
    EXPECT_LE(device.delay(), period * 3 / 2 + 256) << period;
  }
}

TEST(QueueDepth, AnOrdinaryDeviceHasNoGapAndUnder40MillisecondsOfQueue) {
  Device device;
  EXPECT_EQ(device.play(1024, 1), 0);
  EXPECT_LT(device.delay(), 40U * sample_rate / 1000);
}

TEST(QueueDepth, StallsThatRecurLeaveNoMoreGapsAndTheirDelayGoesWhenTheyDo) {
  constexpr std::size_t stall = sample_rate / 10;
  Device device;
  device.play(stall, 1);
  for (int round = 0; round < 30; ++round) {
    EXPECT_EQ(device.play(512, 5) + device.play(stall, 1), 0);
  }
  device.play(512, 120);
  EXPECT_LT(device.delay(), 1024U);
}

GameState with_ghosts_eaten(std::uint32_t tick, std::uint8_t count) {
  return {.tick = tick, .phase = Phase::playing, .events = {.ghosts = count}};
}

TEST(Cues, ALateArrivalHearsNothingOfThePast) {
  EXPECT_EQ(Cues().observe(with_ghosts_eaten(900, 7)), Effects{});
}

TEST(Cues, AnEventThatIsUndoneAndPredictedAgainSoundsOnce) {
  Cues cues;
  cues.observe(with_ghosts_eaten(900, 255));
  EXPECT_EQ(cues.observe(with_ghosts_eaten(901, 0)), Effects{Effect::ghost});
  EXPECT_EQ(cues.observe(with_ghosts_eaten(900, 255)), Effects{});
  EXPECT_EQ(cues.observe(with_ghosts_eaten(905, 0)), Effects{});
  EXPECT_EQ(cues.observe(with_ghosts_eaten(990, 1)), Effects{Effect::ghost});
}

TEST(Cues, AWrongGuessDoesNotSilenceTheNextRealEvent) {
  Cues cues;
  cues.observe(with_ghosts_eaten(900, 3));
  cues.observe(with_ghosts_eaten(901, 4));
  for (std::uint32_t tick = 902; tick < 1100; ++tick) cues.observe(with_ghosts_eaten(tick, 3));
  EXPECT_EQ(cues.observe(with_ghosts_eaten(1100, 4)), Effects{Effect::ghost});
}

TEST(Cues, AGameShownInFitsAndStartsHasTheSameEffects) {
  const protocol::Replay replay = eventful_game();
  Cues cues;
  std::map<Effect, std::size_t> heard;
  // Five ticks forwards and three back, over and over.
  for (std::uint32_t tick = 0; tick < replay.last_state().tick + 2; tick += 2) {
    for (const std::uint32_t shown : {tick, tick + 5}) {
      for (const Effect effect : cues.observe(replay.state_at(shown))) ++heard[effect];
    }
  }
  for (const auto& [effect, ticks] : timetable_of(replay)) {
    if (effect == Effect::chomp_down || effect == Effect::chomp_up) continue;
    EXPECT_EQ(heard[effect], ticks.size()) << static_cast<int>(effect);
  }
}

}  // namespace
}  // namespace pacman::gui
