#pragma once

// What the script tells the program, read from the JSON whose types are in script/reports.ts.

#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "client/gui/description.hpp"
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
  std::string language;  // From the address.
  std::string system_languages;
  bool wants_less_motion = false;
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

// One of the page's own controls was used.
struct Operated {
  std::string id;
  gui::Operation operation = gui::Operation::focus;
  int by = 0;
};
struct Zoomed {
  float factor = 1;
};
// The phone was turned on its side, or back.
struct Turned {};

using Report = std::variant<gui::Event, gui::Touch, gui::UserFile, Entered, FullscreenChanged,
                            WentBack, Unsaved, Operated, Zoomed, Turned>;

Start read_start(std::string_view json);
std::vector<Report> read_reports(std::string_view json);

}  // namespace pacman::web
