#pragma once

// All that the screens need from the machine that they run on. The desktop supplies the real
// thing and tests a simulation. No call may wait for the network, and none needs a thread.

#include <cstdint>
#include <ctime>
#include <optional>
#include <string>

#include "client/core/network.hpp"
#include "client/gui/language/languages.hpp"
#include "client/gui/platform/hosting.hpp"
#include "client/gui/platform/player_storage.hpp"
#include "client/gui/platform/user_files.hpp"

namespace pacman::gui {

class Calendar {
 public:
  virtual ~Calendar() = default;
  // Unix seconds.
  virtual std::int64_t present_time() const = 0;
  // In the player's time zone. Nothing for a time that is out of range.
  virtual std::optional<std::tm> local_time(std::int64_t unix_seconds) const = 0;
};

// For sentences that must outlast the window, as on a terminal.
class Log {
 public:
  virtual ~Log() = default;
  virtual void warning(const std::string& sentence) = 0;
  virtual void error(const std::string& sentence) = 0;
};

class Clipboard {
 public:
  virtual ~Clipboard() = default;
  virtual void copy(const std::string& text) = 0;
  // Offers it to the system's share sheet. False if there is none.
  virtual bool share(const std::string& /*text*/) { return false; }
};

// The menus leave out what a platform cannot do.
struct Abilities {
  bool host_others = true;
  bool search_lan = true;
  bool other_servers = true;  // Than the one of LaunchOptions::link.
  bool screenshots = true;
  bool quit = true;
};

// Each must outlive the App. Text in other scripts is the canvas's need: see Typesetter.
struct Platform {
  client::Network& network;  // Connects, finds servers, and tells the time.
  Hosting& hosting;
  PlayerStorage& storage;
  Calendar& calendar;
  Log& log;
  Clipboard& clipboard;
  UserFiles& user_files;
  Translations& translations;
  Abilities can{};
};

}  // namespace pacman::gui
