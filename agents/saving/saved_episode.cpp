#include "agents/saving/saved_episode.hpp"

#include <algorithm>
#include <string>

#include <pacman/input_error.hpp>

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

std::vector<schema::Input> flattened(std::span<const RecordedInputs> recording) {
  std::vector<schema::Input> flat;
  for (const auto& [tick, inputs] : recording) {
    for (std::uint8_t seat = 0; seat < max_seats; ++seat) {
      const auto [turn, change] = inputs.seats[seat];
      if (inputs.seats[seat] == SeatInput{}) continue;
      flat.emplace_back(tick, seat, static_cast<std::uint8_t>(turn),
                        static_cast<std::uint8_t>(change));
    }
  }
  return flat;
}

std::vector<RecordedInputs> gathered(const flatbuffers::Vector<const schema::Input*>& flat) {
  std::vector<RecordedInputs> recording;
  for (const schema::Input* input : flat) {
    const auto turn = static_cast<Direction>(input->turn());
    const auto change = static_cast<SeatChange>(input->change());
    require_intact(input->seat() < max_seats && turn <= Direction::none &&
                   (change == SeatChange::none || change == SeatChange::away));
    if (recording.empty() || recording.back().tick != input->tick()) {
      recording.push_back({.tick = input->tick()});
    }
    recording.back().inputs.seats[input->seat()] = {turn, change};
  }
  return recording;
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
                  .terminated = saved.terminated(),
                  .over = saved.over(),
                  .state = *state};
  require_intact(episode.first_level >= 1 && episode.steps >= 0 &&
                 episode.steps <= longest_episode &&
                 episode.terminated >> episode.game.players == 0 &&
                 saved.rewarded_scores()->size() == episode.rewarded_scores.size());
  std::copy_n(saved.rewarded_scores()->begin(), max_seats, episode.rewarded_scores.begin());
  if (saved.recording() != nullptr) episode.recording = gathered(*saved.recording());
  return episode;
}

}  // namespace

std::vector<std::uint8_t> encode_episode(const Episode& episode) {
  std::vector<std::uint8_t> state;
  protocol::encode_state(*episode.maze, episode.state, state);
  const std::vector scores(episode.rewarded_scores.begin(), episode.rewarded_scores.end());
  const auto inputs =
      episode.recording ? flattened(*episode.recording) : std::vector<schema::Input>();
  const Game& game = episode.game;

  flatbuffers::FlatBufferBuilder builder;
  builder.Finish(schema::CreateEpisodeDirect(
      builder, static_cast<std::uint16_t>(episode.rules->revision),
      static_cast<std::uint8_t>(game.rules), episode.maze->text().c_str(), game.random_mazes,
      static_cast<std::uint8_t>(game.level), static_cast<std::uint8_t>(game.players), &state,
      &scores, episode.chance, episode.steps, episode.unrewarded_deaths, episode.terminated,
      episode.over, episode.seed, episode.seeds, episode.recording ? &inputs : nullptr,
      episode.maze_seed, static_cast<std::uint8_t>(episode.first_level)));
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
