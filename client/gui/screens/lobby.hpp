#pragma once

// The two screens at which a room waits for its players to be ready.

#include <optional>

#include "client/gui/platform/storage.hpp"
#include "client/gui/screens/screen.hpp"

namespace pacman::gui {

class LobbyScreen : public MenuScreen {
 public:
  using MenuScreen::MenuScreen;

  std::string_view name() const override { return "lobby"; }

 private:
  Page page() const override;
  std::vector<Item> items() override;
  void draw_header(Canvas& canvas, Rect area) override;
  void back() override { menu_.focus_on("Leave"); }
};

class ResultsScreen : public MenuScreen {
 public:
  using MenuScreen::MenuScreen;

  std::string_view name() const override { return "results"; }
  void update() override;

 private:
  Page page() const override;
  std::vector<Item> items() override;
  void draw_header(Canvas& canvas, Rect area) override;
  void back() override { menu_.focus_on("Leave"); }

  std::optional<StoredReplay> replay_;
  double next_search_ = 0;
  int searches_left_ = 20;
};

}  // namespace pacman::gui
