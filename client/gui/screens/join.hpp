#pragma once

#include "client/core/server_finder.hpp"
#include "client/gui/screens/screen.hpp"

namespace pacman::gui {

// A field for a link, the servers on the local network, and those joined lately.
class JoinScreen : public MenuScreen {
 public:
  explicit JoinScreen(Context& context);

  std::string_view name() const override { return "join"; }
  bool captures(const Input& input) const override;
  void update() override;
  void handle(const Input& input) override;

 private:
  Page page() const override { return {.title = tr("Join a game"), .width = 264}; }
  std::vector<Item> items() override;
  Item server_row(const client::FoundServer& server);
  Item recent_row(const std::string& address);
  void join_typed();
  bool is_for_field(const Input& input) const;

  client::ServerFinder finder_;
  std::string address_;
  // Until the player moves it, the focus goes to the first game found, and back for typing.
  bool focus_is_ours_ = true;
};

}  // namespace pacman::gui
