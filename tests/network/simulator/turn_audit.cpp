#include "tests/network/simulator/turn_audit.hpp"

#include <random>

namespace pacman::test {
namespace {

// Each is later than the last by a whole gap and in another direction, so none is mistaken.
constexpr std::uint32_t least_gap_ticks = 10;
constexpr std::uint32_t longest_wait_ticks = 4 * least_gap_ticks - 1;

void judge(const protocol::Replay& replay, const std::vector<ScriptedTurn>& turns,
           TurnAudit& audit) {
  for (const ScriptedTurn& turn : turns) {
    // A game that has ended takes no more turns, on time or not.
    if (turn.tick + longest_wait_ticks >= replay.last_state().tick) break;
    std::uint32_t late = 0;
    while (late < longest_wait_ticks &&
           replay.inputs_at(turn.tick + late).seats[0].turn != turn.direction)
      ++late;
    ++audit.pressed;
    audit.on_their_tick += late == 0 ? 1 : 0;
    audit.ticks_late += late;
  }
}

}  // namespace

TurnAudit audit_turns(const Conditions& conditions, bool predict, std::uint64_t turns,
                      std::uint64_t seed) {
  World world(server_config({}), seed);
  client::SessionOptions options = player("Ann");
  options.predict = predict;
  Peer& ann = world.add(options, conditions);

  std::mt19937_64 random(seed);
  std::map<std::uint32_t, std::vector<ScriptedTurn>> games;
  std::uint32_t gap = 0;
  ann.each_frame = [&] {
    const auto tick = ann->view().present_tick;
    if (!tick) return;
    auto& pressed = games[ann.room().info.game_id];
    if (!pressed.empty() && *tick < pressed.back().tick + gap) return;
    pressed.push_back({*tick, all_directions[pressed.size() % all_directions.size()]});
    ann->press(pressed.back().direction);
    gap = least_gap_ticks + static_cast<std::uint32_t>(random() % least_gap_ticks);
  };

  TurnAudit audit;
  const Time start = world.now();
  for (std::size_t game = 0; audit.pressed < turns; ++game) {
    if (!world.run_until([&] { return world.archive.replays_ended > game; }, 1h)) break;
    judge(world.archive.replay(game), games.begin()->second, audit);
    games.erase(games.begin());
    ann.hashes.clear();
  }
  audit.corrections_a_minute = static_cast<double>(ann->view().figures.corrections) * 60 /
                               protocol::seconds_in(world.now() - start);
  return audit;
}

}  // namespace pacman::test
