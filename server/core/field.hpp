#pragma once

// A round in which each player has a maze, and bots make up the numbers. Nobody's turn can touch
// another's maze before the referee's delay is up. So each maze waits for its player's turns, and
// trails the round's clock by whatever their link needs.

#include <optional>
#include <vector>

#include <pacman/bots.hpp>
#include <pacman/referee.hpp>

#include "server/core/round.hpp"

namespace pacman::server {

class Field : public Round {
 public:
  using Round::Round;

  void begin() override;
  void resume(const protocol::RoundReplay& recording, std::span<const SavedMatch> saved) override;

  bool is_over() const override { return is_over_; }
  bool is_finished() const override { return is_finished_; }

  std::optional<int> match_for_latecomer() const override;
  bool lets_latecomer_play() const override;
  void note_seated(const Member& player) override;
  void take_input(const Member& player, const protocol::Input& input,
                  std::span<const protocol::Turn> turns) override;
  void note_reconnection(const Member& player) override;
  void release(const Member& player) override;

  int match_shown_to(const Member& member) const override;
  void annotate(protocol::Snapshot& snapshot) const override;

 private:
  struct Lane {
    std::optional<Bot> bot;
    std::uint32_t heard_until = 0;  // The player has sent every turn for an earlier tick.
    bool keeps_up = false;          // It waits for nobody, as its player does not predict.
  };

  void run(Pacing::Verdict verdict) override;
  Conclusion rank() override;
  Match& add_lane(Entry entry);
  void catch_up(int number);
  void review();

  Referee referee_{setup_.plan.mode, setup_.header.setup.seed};
  std::vector<Lane> lanes_;
  int featured_ = 0;
  std::uint32_t featured_since_ = 0;
  bool is_over_ = false;
  bool is_finished_ = false;
};

}  // namespace pacman::server
