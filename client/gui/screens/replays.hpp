#pragma once

#include <deque>
#include <string>
#include <vector>

#include "client/gui/platform/player_storage.hpp"
#include "client/gui/screens/screen.hpp"

namespace pacman::gui {

// The games that were played or hosted on this account, newest first, after the pinned ones.
class ReplaysScreen : public MenuScreen {
 public:
  using MenuScreen::MenuScreen;

  std::string_view name() const override { return "replays"; }
  void update() override;

 private:
  struct Entry {
    std::string row_id() const { return "replay " + (pin.empty() ? file.id : pin); }

    StoredReplay file;  // It has no id if only its pinned copy is left.
    std::string pin;
    std::optional<std::pair<std::int64_t, GameSetup>> identity;
    Sentence when;
    Sentence game;
    // It takes reading the whole file, so only a row with the focus gets one.
    Sentence details;
  };

  Page page() const override { return {.title = tr("Replays"), .width = 264}; }
  std::vector<Item> items() override;

  void list();
  void read_next();
  std::string read(const Entry& entry, std::size_t most) const;

  std::deque<Entry> unread_;
  bool is_stale_ = true;
  std::vector<Entry> entries_;
};

}  // namespace pacman::gui
