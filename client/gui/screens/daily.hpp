#pragma once

// A day's challenge: the player's best and streak, the server's table, and the days before.

#include <optional>

#include "client/gui/collection/daily_log.hpp"
#include "client/gui/screens/screen.hpp"
#include "client/gui/screens/table_query.hpp"
#include "client/gui/watch/pacer.hpp"

namespace pacman::gui {

class DailyScreen : public MenuScreen {
 public:
  // With no day, it is today's, also after midnight.
  explicit DailyScreen(Context& context, std::optional<protocol::Day> day = std::nullopt)
      : MenuScreen(context), chosen_(day) {}

  std::string_view name() const override { return "daily"; }
  void update() override;

 private:
  Page page() const override;
  std::vector<Item> items() override;
  protocol::Day day() const { return chosen_.value_or(today_); }
  void follow_server();
  void play();
  void with_best_run(const std::function<void(const std::string& file)>& use);
  void add_past_days(std::vector<Item>& rows);

  std::optional<protocol::Day> chosen_;
  protocol::Day today_;
  protocol::GamePlan plan_;
  DailyLog log_;
  std::optional<double> updated_;
  TableQuery query_;
  std::optional<protocol::ScoreTable> table_;
  std::uint32_t best_id_ = 0;  // The score whose replay was last asked for.
  std::optional<Pacer> best_;
  bool wants_to_play_ = false;
};

}  // namespace pacman::gui
