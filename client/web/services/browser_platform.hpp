#pragma once

#include "client/gui/platform/platform.hpp"
#include "client/web/services/browser_network.hpp"
#include "client/web/services/browser_storage.hpp"
#include "client/web/services/page_hosting.hpp"

namespace pacman::web {

// The services that the screens need, from a browser.
class BrowserPlatform : private gui::Calendar,
                        private gui::Log,
                        private gui::Translations,
                        private gui::Clipboard,
                        private gui::UserFiles {
 public:
  gui::Platform services();
  BrowserNetwork& network() { return network_; }
  // The answer to the file chooser.
  void offer(gui::UserFile file) { chosen_ = std::move(file); }

 private:
  std::int64_t present_time() const override { return std::time(nullptr); }
  std::optional<std::tm> local_time(std::int64_t unix_seconds) const override;
  void warning(const std::string& sentence) override;
  void error(const std::string& sentence) override;
  void copy(const std::string& text) override;
  bool share(const std::string& text) override;
  std::optional<std::string> catalogue_of(const gui::Language& language) override;
  bool has_chooser() const override { return true; }
  void open_chooser() override;
  std::optional<gui::UserFile> take_chosen() override { return std::exchange(chosen_, {}); }
  std::string save(const std::string& name, std::string_view bytes) override;

  BrowserNetwork network_;
  BrowserStorage storage_;
  PageHosting hosting_{network_};
  std::optional<gui::UserFile> chosen_;
};

}  // namespace pacman::web
