#pragma once

#include <string>
#include <vector>

#include "client/gui/platform/player_storage.hpp"
#include "client/gui/screens/screen.hpp"

namespace pacman::gui {

// The games that were played or hosted on this account, newest first.
class ReplaysScreen : public MenuScreen {
 public:
  explicit ReplaysScreen(Context& context);

  std::string_view name() const override { return "replays"; }
  void update() override;

 private:
  struct Entry {
    StoredReplay file;
    Sentence when;
    Sentence game;
    // It takes reading the whole file, so only a row with the focus gets one.
    Sentence details;
  };

  Page page() const override { return {.title = tr("Replays"), .width = 264}; }
  std::vector<Item> items() override;

  std::vector<StoredReplay> files_;
  std::vector<Entry> entries_;
};

}  // namespace pacman::gui
