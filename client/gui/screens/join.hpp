#pragma once

#include "client/gui/screens/screen.hpp"
#include "client/net/discovery.hpp"

namespace pacman::gui {

// An address field, the servers on the local network, and those visited lately.
class JoinScreen : public MenuScreen {
 public:
  explicit JoinScreen(App& app);

  std::string_view name() const override { return "join"; }
  void update() override;

 private:
  Page page() const override { return {.title = "Join a game", .width = 264}; }
  std::vector<Item> items() override;
  Item server_row(const client::FoundServer& server);
  Item recent_row(const std::string& address);
  void join_typed();

  client::ServerFinder finder_;
  std::vector<std::string> asked_;
  std::string address_;
  double listened_at_ = 0;
};

}  // namespace pacman::gui
