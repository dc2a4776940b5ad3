#pragma once

// High scores, the server's or this device's: a table for each mode, rule set and maze, with solo,
// teams and programs apart.

#include <memory>
#include <optional>
#include <vector>

#include "client/gui/screens/screen.hpp"
#include "client/gui/screens/table_query.hpp"
#include "protocol/score_book.hpp"

namespace pacman::gui {

class ScoresScreen : public MenuScreen {
 public:
  // It starts at the table that such a score is on, or else at this room's.
  explicit ScoresScreen(Context& context, std::optional<protocol::HighScore> like = std::nullopt);

  std::string_view name() const override { return "scores"; }
  void update() override;
  void handle(const Input& input) override;

 private:
  Page page() const override;
  std::vector<Item> items() override;
  void learn_of_tables(const std::vector<protocol::HighScore>& bests);
  void fetch();
  void add_choices(std::vector<Item>& rows);
  Item score_row(std::size_t rank, const protocol::HighScore& score);
  void watch(const protocol::HighScore& score);
  void turn_page(int by);

  bool has_server_ = false;
  bool wants_own_ = false;
  std::shared_ptr<const protocol::ScoreBook> own_;  // Null while the server's are shown.
  // One score from each table stands for it.
  std::vector<protocol::HighScore> tables_;
  std::size_t shown_ = 0;
  protocol::Period period_ = protocol::Period::all_time;
  TableQuery query_;
  std::optional<protocol::ScoreTable> table_;
  bool has_asked_for_list_ = false;
  bool has_focused_ = false;
};

}  // namespace pacman::gui
