#pragma once

// Fetches the replay of a server's score, and gives way to the viewer.

#include <cstdint>

#include "client/gui/screens/screen.hpp"

namespace pacman::gui {

class ScoreReplayScreen : public MenuScreen {
 public:
  ScoreReplayScreen(Context& context, std::uint32_t id) : MenuScreen(context), id_(id) {}

  std::string_view name() const override { return "score_replay"; }
  void update() override;

 private:
  Page page() const override;
  std::vector<Item> items() override { return {back_button()}; }

  std::uint32_t id_;
  bool has_asked_ = false;
  Sentence problem_;
};

}  // namespace pacman::gui
