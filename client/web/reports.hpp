#pragma once

// What the script tells the program, read from the JSON whose types are in script/reports.ts.

#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "client/gui/input/events.hpp"
#include "client/gui/platform/user_files.hpp"
#include "client/gui/touch/gestures.hpp"

namespace pacman::web {

// How the page was opened.
struct Start {
  std::string address;
  bool has_server = false;
  std::uint16_t udp_port = 0;  // 0 if the server has none.
  bool by_touch = false;
  bool trace = false;
};

// The system's keyboard has finished with a field.
struct Entered {};
struct FullscreenChanged {
  bool fullscreen = false;
};
// By the browser's Back.
struct WentBack {};
// A value of the lasting store will end with the page. It is tried again after any removal.
struct Unsaved {
  std::string key;
  bool full = false;
};

using Report = std::variant<gui::Event, gui::Touch, gui::UserFile, Entered, FullscreenChanged,
                            WentBack, Unsaved>;

Start read_start(std::string_view json);
std::vector<Report> read_reports(std::string_view json);

}  // namespace pacman::web
