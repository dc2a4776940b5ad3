#pragma once

// A round of matches that people share, side by side. Most rooms have only one.

#include <optional>
#include <vector>

#include "server/core/round.hpp"
#include "server/core/turn_relay.hpp"

namespace pacman::server {

class Heats : public Round {
 public:
  using Round::Round;

  void begin() override;
  void resume(const protocol::RoundReplay& recording, std::span<const SavedMatch> saved) override;

  bool is_over() const override;
  bool is_finished() const override;
  bool has_idle_players() const override;

  std::optional<int> match_for_latecomer() const override;
  bool lets_latecomer_play() const override;
  void take_input(const Member& player, const protocol::Input& input,
                  std::span<const protocol::Turn> turns) override;
  void note_reconnection(const Member& player) override;
  void release(const Member& player) override;

  int match_shown_to(const Member& member) const override;
  bool relays_to(const Member& member) const override;
  void relay(const protocol::Snapshot& common) override;

 private:
  struct Heat {
    bool is_finished = false;
    TurnRelay relay;
    std::optional<Conclusion> conclusion;
  };

  void run(Pacing::Verdict verdict) override;
  Conclusion rank() override;
  void step(int number);
  const Conclusion& conclusion_of(int number);

  std::vector<Heat> heats_;
};

}  // namespace pacman::server
