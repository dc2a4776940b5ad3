#pragma once

#include "client/gui/platform/platform.hpp"
#include "client/web/services/browser_network.hpp"
#include "client/web/services/browser_storage.hpp"
#include "client/web/services/page_hosting.hpp"

namespace pacman::web {

// The services that the screens need, from a browser.
class BrowserPlatform : private gui::Calendar,
                        private gui::Log,
                        private gui::Clipboard,
                        private gui::MazeFiles {
 public:
  gui::Platform services();
  BrowserNetwork& network() { return network_; }
  // The answer to the file chooser. A page cannot open a file again, so a copy is stored.
  void offer(gui::MazeFile file);

 private:
  std::optional<std::tm> local_time(std::int64_t unix_seconds) const override;
  void warning(const std::string& sentence) override;
  void error(const std::string& sentence) override;
  void copy(const std::string& text) override;
  bool open_chooser() override;
  std::optional<gui::MazeFile> take_chosen() override { return std::exchange(chosen_, {}); }
  gui::MazeFile read(const std::string& path) override;

  BrowserNetwork network_;
  BrowserStorage storage_;
  PageHosting hosting_{network_};
  std::optional<gui::MazeFile> chosen_;
};

}  // namespace pacman::web
