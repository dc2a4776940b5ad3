#pragma once

#include "client/core/server_finder.hpp"
#include "client/gui/screens/screen.hpp"

namespace pacman::gui {

// An address field, the servers on the local network, and those joined lately.
class JoinScreen : public MenuScreen {
 public:
  explicit JoinScreen(Context& context);

  std::string_view name() const override { return "join"; }
  void update() override;

 private:
  Page page() const override { return {.title = "Join a game", .width = 264}; }
  std::vector<Item> items() override;
  Item server_row(const client::FoundServer& server);
  Item recent_row(const std::string& address);
  void join_typed();

  client::ServerFinder finder_;
  std::string address_;
};

}  // namespace pacman::gui
