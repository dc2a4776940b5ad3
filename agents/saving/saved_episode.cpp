#include "agents/saving/saved_episode.hpp"

#include <algorithm>
#include <string>

#include <pacman/input_error.hpp>

#include "agents/saving/episode_replay.hpp"
#include "episode_generated.h"
#include "protocol/game/format1.hpp"
#include "protocol/game/state_codec.hpp"

namespace pacman::agents {
namespace {

namespace schema = wire::episode;

constexpr std::uint8_t format_version = 2;
/// The version comes first.
constexpr std::array<std::uint8_t, 8> signature{format_version, 'p', 'a', 'c', '-', 'e', 'n', 'v'};

void require_intact(bool holds) {
  if (!holds) throw InputError("the saved state is damaged");
}

std::vector<RecordedInput> recording_from(const flatbuffers::Vector<const schema::Input*>& saved,
                                          int players) {
  std::vector<RecordedInput> recording;
  for (const schema::Input* input : saved) {
    const auto turn = static_cast<Direction>(input->turn());
    const auto change = static_cast<SeatChange>(input->change());
    require_intact(input->seat() < players && turn <= Direction::none &&
                   (change == SeatChange::none || change == SeatChange::away));
    recording.push_back({input->tick(), input->seat(), {turn, change}});
  }
  return recording;
}

void rebuild_knockout(Episode& episode) {
  require_intact(episode.recording &&
                 episode.state.tick <= first_tick_of_play + knockout::minutes * ticks_per_minute);
  const Lockstep& mazes = episode.knockout.emplace(play_knockout_again(episode));
  require_intact(mazes.states().front() == episode.state);
  for (int player = 0; player < episode.game.players; ++player) {
    const GameState& state = mazes.states()[player];
    episode.playing[player] = !mazes.is_decided() && state.seats[0].lives > 0;
    episode.unrewarded_deaths[player] = episode.steps == 0 && state.events.deaths > 0;
  }
}

std::uint8_t seats_of(const std::bitset<max_players>& players) {
  return static_cast<std::uint8_t>(
      (players & std::bitset<max_players>((1U << max_seats) - 1)).to_ulong());
}

Episode episode_from(const schema::Episode& saved, int format) {
  const Rules* rules = rules_at_revision(RuleSet{saved.rule_set()}, saved.rules_revision());
  if (rules == nullptr) throw InputError("the state was saved under rules that this release lacks");
  const auto maze = parse_maze(saved.maze()->str());
  const auto decode = format == 1 ? protocol::format1::decode_state : protocol::decode_state;
  const auto state = decode(*maze, {saved.state()->data(), saved.state()->size()});
  require_intact(state &&
                 state->tick <= longest_episode + max_ticks_per_step + longest_start_delay);
  const Game game{.rules = rules->set,
                  .maze = maze,
                  .random_mazes = saved.random_mazes(),
                  .mode = state->mode,
                  .level = saved.level(),
                  .players = saved.players(),
                  .options = state->options};
  Episode episode{.game = checked(game),
                  .seed = saved.seed(),
                  .seeds = saved.seeds(),
                  .maze_seed = saved.maze_seed().value_or(saved.seed()),
                  .first_level = saved.first_level().value_or(saved.level()),
                  .rules = rules,
                  .maze = maze,
                  .chance = saved.chance(),
                  .steps = saved.steps(),
                  .unrewarded_deaths = saved.unrewarded_deaths(),
                  .over = saved.over(),
                  .state = *state};
  require_intact(episode.first_level >= 1 && episode.steps >= 0 &&
                 episode.steps <= longest_episode);
  for (int seat = 0; seat < std::min(game.players, max_seats); ++seat)
    episode.playing[seat] = (saved.terminated() >> seat & 1U) == 0;
  if (saved.recording() != nullptr)
    episode.recording = recording_from(*saved.recording(), game.players);
  if (game.mode == Mode::knockout) rebuild_knockout(episode);
  return episode;
}

}  // namespace

std::vector<std::uint8_t> encode_episode(const Episode& episode) {
  std::vector<std::uint8_t> state;
  protocol::encode_state(*episode.maze, episode.state, state);
  std::vector<schema::Input> inputs;
  for (const auto& [tick, player, input] :
       episode.recording.value_or(std::vector<RecordedInput>())) {
    inputs.emplace_back(tick, player, static_cast<std::uint8_t>(input.turn),
                        static_cast<std::uint8_t>(input.change));
  }
  const Game& game = episode.game;

  flatbuffers::FlatBufferBuilder builder;
  builder.Finish(schema::CreateEpisodeDirect(
      builder, static_cast<std::uint16_t>(episode.rules->revision),
      static_cast<std::uint8_t>(game.rules), episode.maze->text().c_str(), game.random_mazes,
      static_cast<std::uint8_t>(game.level), static_cast<std::uint8_t>(game.players), &state,
      episode.chance, episode.steps, seats_of(episode.unrewarded_deaths),
      seats_of(~episode.playing), episode.over, episode.seed, episode.seeds,
      episode.recording ? &inputs : nullptr, episode.maze_seed,
      static_cast<std::uint8_t>(episode.first_level)));
  std::vector<std::uint8_t> bytes(signature.size() + builder.GetSize());
  std::copy_n(builder.GetBufferPointer(), builder.GetSize(),
              std::ranges::copy(signature, bytes.begin()).out);
  return bytes;
}

Episode decode_episode(std::span<const std::uint8_t> bytes) {
  if (bytes.size() < signature.size() ||
      !std::equal(signature.begin() + 1, signature.end(), bytes.begin() + 1)) {
    throw InputError("those bytes are not a saved state");
  }
  if (bytes.front() < 1 || bytes.front() > format_version) {
    throw InputError("the state was saved in format " + std::to_string(bytes.front()) +
                     ", and this release reads formats up to " + std::to_string(format_version));
  }
  require_intact(bytes.size() < FLATBUFFERS_MAX_BUFFER_SIZE);
  // A copy is aligned as FlatBuffers needs.
  const std::vector<std::uint8_t> body(bytes.begin() + signature.size(), bytes.end());
  flatbuffers::Verifier verifier(body.data(), body.size());
  require_intact(schema::VerifyEpisodeBuffer(verifier));
  return episode_from(*schema::GetEpisode(body.data()), bytes.front());
}

}  // namespace pacman::agents
