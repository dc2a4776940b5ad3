#include "client/web/reports.hpp"

#include <nlohmann/json.hpp>

#include "client/web/key_places.hpp"

namespace pacman::web {
namespace {

namespace event = gui::event;
using Json = nlohmann::json;

gui::Vec vec_in(const Json& pair) { return {pair.at(0), pair.at(1)}; }

event::MouseButton button_in(const Json& report) {
  const int button = report.at("button");
  if (button == 0) return event::MouseButton::left;
  return button == 2 ? event::MouseButton::right : event::MouseButton::other;
}

gui::Touch touch_in(const Json& report) {
  using Phase = gui::Touch::Phase;
  const std::string type = report.at("type");
  Phase phase = Phase::cancelled;
  if (type == "touchstart") phase = Phase::began;
  if (type == "touchmove") phase = Phase::moved;
  if (type == "touchend") phase = Phase::ended;
  return {phase, report.at("finger"), vec_in(report.at("at"))};
}

// A browser numbers the buttons of any pad that it knows as we do those of one that we do not know,
// so the pad goes by no name.
event::PadPolled pad_in(const Json& report) {
  const Json& buttons = report.at("buttons");
  const unsigned count = std::min<unsigned>(buttons.size(), gui::max_pad_buttons);
  gui::PadState state{vec_in(report.at("stick")) * 100, vec_in(report.at("hat")) * 100};
  for (unsigned button = 0; button < count; ++button) state.buttons[button] = buttons[button];
  return {report.at("pad"), {.name = "Gamepad", .button_count = count, .has_hat = false}, state};
}

Report report_in(const Json& report) {
  const std::string type = report.at("type");
  const auto place = [&] { return place_of_code(report.at("code").get<std::string>()); };
  if (type == "keydown") {
    return event::KeyDown{place(),
                          report.at("text"),
                          report.at("repeat"),
                          report.at("shift"),
                          report.at("control"),
                          report.at("alt")};
  }
  if (type == "keyup") return event::KeyUp{place()};
  if (type == "field") return event::FieldEdited{report.at("text")};
  if (type == "entered") return Entered{};
  if (type == "mousemove") return event::MouseMoved{vec_in(report.at("at"))};
  if (type == "mousedown") return event::MouseDown{vec_in(report.at("at")), button_in(report)};
  if (type == "mouseup") return event::MouseUp{button_in(report)};
  if (type == "wheel") return event::Scrolled{vec_in(report.at("notches"))};
  if (type.starts_with("touch")) return touch_in(report);
  if (type == "pad") return pad_in(report);
  if (type == "unplugged") return event::PadUnplugged{report.at("pad")};
  if (type == "focus") return event::FocusGained{};
  if (type == "blur") return event::FocusLost{};
  if (type == "fullscreen") return FullscreenChanged{report.at("on")};
  if (type == "focused") return Operated{report.at("id")};
  if (type == "pressed") return Operated{report.at("id"), gui::Operation::press};
  if (type == "stepped") return Operated{report.at("id"), gui::Operation::step, report.at("by")};
  if (type == "zoomed") return Zoomed{report.at("factor")};
  if (type == "turned") return Turned{};
  if (type == "back") return WentBack{};
  if (type == "unsaved") return Unsaved{report.at("key"), report.at("full")};
  if (type == "file") {
    const auto bytes = report.at("bytes").get<std::vector<std::uint8_t>>();
    return gui::UserFile{report.at("name"), {bytes.begin(), bytes.end()}};
  }
  throw std::invalid_argument("The script sent a report of the unknown type " + type + ".");
}

}  // namespace

Start read_start(std::string_view json) {
  const Json start = Json::parse(json);
  return {start.at("address"),         start.at("hasServer"),      start.at("udpPort"),
          start.at("byTouch"),         start.at("trace"),          start.at("language"),
          start.at("systemLanguages"), start.at("wantsLessMotion")};
}

std::vector<Report> read_reports(std::string_view json) {
  std::vector<Report> reports;
  for (const Json& report : Json::parse(json)) reports.push_back(report_in(report));
  return reports;
}

}  // namespace pacman::web
