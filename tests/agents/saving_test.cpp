#include <gmock/gmock.h>

#include <pacman/input_error.hpp>

#include "agents/saving/episode_replay.hpp"
#include "agents/saving/saved_episode.hpp"
#include "protocol/game/round_replay.hpp"
#include "tests/agents/playing.hpp"
#include "tests/support/error_of.hpp"

namespace pacman::agents::testing {
namespace {

TEST(SavedEpisode, CarriesOnExactlyThroughThisEpisodeAndTheNext) {
  for (const Game& game : games_of_every_kind()) {
    const Options options{.game = game, .max_episode_steps = 300, .record = true};
    Environment original(options, 1);
    Environment restored(options, 2);
    play_randomly(original, 1, 60);
    restored.restore(decode_episode(encode_episode(original.episode())));
    for (int episode = 0; episode < 2; ++episode) {
      EXPECT_EQ(play_randomly(restored, 2).rewards, play_randomly(original, 2).rewards);
      EXPECT_EQ(encode_episode(restored.episode()), encode_episode(original.episode()));
      original.reset();
      restored.reset();
    }
  }
}

TEST(SavedEpisode, WithAnyByteChangedIsRefusedOrSafeToPlay) {
  // A small maze, since each attempt loads it.
  const auto maze = parse_maze("#######\n#o...o#\n#.#-#.#\n#.#G#.#\n#.###.#\n#..P..#\n#######\n");
  Environment environment({.game = {.maze = maze}, .max_ticks = 1000, .record = true});
  play_randomly(environment, 1, 5);
  const std::vector<std::uint8_t> saved = encode_episode(environment.episode());
  std::vector<std::byte> observation(environment.observer().bytes());
  std::size_t refused = 0;
  for (std::size_t place = 0; place < saved.size(); ++place) {
    for (const std::uint8_t change : std::array<std::uint8_t, 2>{0x01, 0x84}) {
      std::vector<std::uint8_t> damaged = saved;
      damaged[place] ^= change;
      try {
        environment.restore(decode_episode(damaged));
      } catch (const InputError&) {
        ++refused;
        continue;
      }
      environment.observe(0, observation);
      play_randomly(environment, 1, 5);
    }
  }
  EXPECT_GT(refused, saved.size() / 2);
}

TEST(SavedEpisode, FromALaterFormatSaysSo) {
  std::vector<std::uint8_t> saved = encode_episode(Environment({}).episode());
  saved.front() = 3;
  EXPECT_THAT(test::error_of<InputError>([&] { decode_episode(saved); }),
              ::testing::HasSubstr("format 3"));
}

TEST(SavedEpisode, CarriesOnUnderTheRulesOfItsTimeUntilTheNextReset) {
  Environment environment({.max_start_delay = 0, .record = true});
  const Rules& old = *rules_at_revision(RuleSet::arcade, 1);
  Episode episode = environment.episode();
  episode.rules = &old;
  episode.state =
      new_game(old, *episode.maze, setup_of(episode.game, episode.seed, episode.first_level));
  environment.restore(decode_episode(encode_episode(episode)));
  play_randomly(environment, 1);

  const protocol::Replay replay(replay_of(environment.episode(), 0));
  EXPECT_EQ(replay.rules().revision, 1);
  EXPECT_EQ(replay.first_mismatch(), std::nullopt);
  environment.reset();
  EXPECT_EQ(environment.episode().rules, &rules_for(RuleSet::arcade));
}

TEST(SavedEpisode, OfRulesThatThisReleaseLacksSaysSo) {
  Rules later = rules_for(RuleSet::arcade);
  ++later.revision;
  Episode episode = Environment({}).episode();
  episode.rules = &later;
  EXPECT_THAT(test::error_of<InputError>([&] { decode_episode(encode_episode(episode)); }),
              ::testing::HasSubstr("rules that this release lacks"));
}

TEST(EpisodeReplay, IsExactAndHasTheScoresOfEveryKindOfGameAndEpisode) {
  for (const Game& game : games_of_every_kind()) {
    for (const Lasts lasts : {Lasts::life, Lasts::game}) {
      if (game.mode == Mode::knockout && lasts != Lasts::game) continue;
      Environment environment({.game = game, .episode = lasts, .max_ticks = 3000, .record = true},
                              4);
      play_randomly(environment, 4);
      const protocol::RoundReplay replay(replay_of(environment.episode(), 0));
      EXPECT_TRUE(replay.complete());
      EXPECT_EQ(replay.first_mismatch(), std::nullopt);
      for (int seat = 0; seat < game.players; ++seat) {
        const bool own_mazes = has_own_mazes(game.mode);
        EXPECT_EQ(
            replay.games()[own_mazes ? seat : 0].last_state().seats[own_mazes ? 0 : seat].score,
            environment.info(seat).score);
      }
    }
  }
}

}  // namespace
}  // namespace pacman::agents::testing
