#pragma once

#include "client/desktop/services/disk_storage.hpp"
#include "client/desktop/services/disk_user_files.hpp"
#include "client/desktop/services/threaded_hosting.hpp"
#include "client/gui/language/built_in.hpp"
#include "client/gui/platform/platform.hpp"
#include "client/net/udp_network.hpp"

namespace pacman::desktop {

// The real network, disk, calendar and terminal.
class DesktopPlatform : private gui::Calendar, private gui::Log {
 public:
  explicit DesktopPlatform(const Folders& folders) : hosting_(folders.data), storage_(folders) {}

  // The clipboard is the window system's, which nothing else here needs.
  gui::Platform services(gui::Clipboard& clipboard) {
    return {network_, hosting_, storage_, *this, *this, clipboard, user_files_, translations_};
  }

 private:
  std::int64_t present_time() const override { return std::time(nullptr); }
  std::optional<std::tm> local_time(std::int64_t unix_seconds) const override;
  void warning(const std::string& sentence) override;
  void error(const std::string& sentence) override;

  client::UdpNetwork network_;
  ThreadedHosting hosting_;
  DiskStorage storage_;
  DiskUserFiles user_files_;
  gui::BuiltInTranslations translations_;
};

}  // namespace pacman::desktop
