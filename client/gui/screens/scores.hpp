#pragma once

#include "client/gui/screens/screen.hpp"
#include "protocol/messages.hpp"

namespace pacman::gui {

// The server's high scores, or outside a session the player's own: a table for each mode, rule set
// and maze, with solo, teams and programs apart. It starts at this room's.
class ScoresScreen : public MenuScreen {
 public:
  explicit ScoresScreen(Context& context);

  std::string_view name() const override { return "scores"; }
  void update() override;
  void handle(const Input& input) override;

 private:
  Page page() const override;
  std::vector<Item> items() override;
  const std::optional<std::vector<protocol::HighScore>>& scores() const;
  Item score_row(std::size_t rank, const protocol::HighScore& score) const;
  void turn_page(int by);

  std::optional<std::vector<protocol::HighScore>> own_;
  // One score from each table stands for it.
  std::vector<protocol::HighScore> tables_;
  std::size_t shown_ = 0;
  bool listed_ = false;
};

}  // namespace pacman::gui
