#include "client/gui/input/pad_models.hpp"

#include <array>
#include <initializer_list>
#include <optional>

namespace pacman::gui {
namespace {

// The tables below are in these orders.
constexpr std::array button_jobs{Command::confirm, Command::back,     Command::targets,
                                 Command::network, Command::previous, Command::next,
                                 Command::pause};
constexpr std::array cross_jobs{Command::up, Command::left, Command::down, Command::right};

// Letters are printed alike in every country, so only the names of shapes are for translators.
using Labels = std::array<Msgid, button_jobs.size()>;
constexpr Labels xbox_labels{
    {{"A"}, {"B"}, {"X"}, {"Y"}, {"LB"}, {"RB"}, msgid("gamepad", "Start")}};
constexpr Labels sony_labels{{msgid("gamepad", "Cross"),
                              msgid("gamepad", "Circle"),
                              msgid("gamepad", "Square"),
                              msgid("gamepad", "Triangle"),
                              {"L1"},
                              {"R1"},
                              msgid("gamepad", "Options")}};
constexpr Labels nintendo_labels{{{"A"}, {"B"}, {"X"}, {"Y"}, {"L"}, {"R"}, {"+"}}};
constexpr std::array cross_labels{msgid("D-pad up"), msgid("D-pad left"), msgid("D-pad down"),
                                  msgid("D-pad right")};

// As Linux's joystick interface numbers them. Windows numbers them as plain HID does, but for
// Xbox's.
struct Numbering {
  Labels labels;
  std::array<unsigned, button_jobs.size()> buttons;
  // For a pad of this kind that has no hat.
  std::optional<std::array<unsigned, cross_jobs.size()>> cross;
};

constexpr Numbering xbox{xbox_labels, {0, 1, 2, 3, 4, 5, 7}, {{13, 11, 14, 12}}};
constexpr Numbering xbox_bluetooth{xbox_labels, {0, 1, 3, 4, 6, 7, 11}};
constexpr Numbering sony{sony_labels, {0, 1, 3, 2, 4, 5, 9}, {{13, 15, 14, 16}}};
constexpr Numbering sony_plain_hid{sony_labels, {1, 2, 0, 3, 4, 5, 9}};
constexpr Numbering sixaxis_plain_hid{sony_labels, {14, 13, 15, 12, 10, 11, 3}, {{4, 7, 6, 5}}};
constexpr Numbering switch_pro{nintendo_labels, {1, 0, 2, 3, 5, 6, 10}, {{14, 16, 15, 17}}};
constexpr Numbering switch_pro_plain_hid{nintendo_labels, {1, 0, 3, 2, 4, 5, 9}};
constexpr Numbering wii_u_pro{nintendo_labels, {1, 0, 2, 3, 4, 5, 9}, {{13, 15, 14, 16}}};
constexpr Numbering logitech_direct_input{{}, {1, 2, 0, 3, 4, 5, 9}};
constexpr Numbering unknown_pad{{}, {0, 1, 2, 3, 4, 5, 9}, {{12, 14, 13, 15}}};
constexpr Numbering unknown_small_pad{{}, {0, 1, 2, 3, 4, 5, 7}};

constexpr std::uint16_t sony_vendor = 0x054c;
constexpr std::uint16_t nintendo_vendor = 0x057e;
constexpr std::uint16_t logitech_vendor = 0x046d;

bool is_called(const PadModel& model, std::initializer_list<std::string_view> parts) {
  return std::any_of(parts.begin(), parts.end(), [&](std::string_view part) {
    return model.name.find(part) != std::string::npos;
  });
}

// The count of buttons tells a maker's own driver from the plain HID one.
const Numbering& sony_numbering(const PadModel& model) {
  if (model.button_count == 19 && !model.has_hat) return sixaxis_plain_hid;
  return model.button_count == 14 || model.button_count == 15 ? sony_plain_hid : sony;
}

const Numbering& nintendo_numbering(const PadModel& model) {
  if (model.has_hat && model.button_count > 14) return switch_pro_plain_hid;
  return model.button_count == 14 || model.button_count == 18 ? switch_pro : wii_u_pro;
}

// Windows gives all of them one layout, whatever their maker and however they are connected.
bool is_xinput(const PadModel& model) {
  return is_called(model, {"Controller (", "XBOX", "XINPUT"});
}

const Numbering& numbering_of(const PadModel& model) {
  if (is_xinput(model)) return xbox;
  if (model.vendor == sony_vendor || model.name == "Wireless Controller" ||
      is_called(model, {"Sony", "PLAYSTATION", "DualSense"})) {
    return sony_numbering(model);
  }
  if (model.vendor == nintendo_vendor || model.name == "Pro Controller" ||
      is_called(model, {"Nintendo"})) {
    return nintendo_numbering(model);
  }
  if (model.button_count >= 15 && model.has_hat &&
      is_called(model, {"Xbox Wireless", "Xbox Elite Wireless", "8BitDo", "8Bitdo"})) {
    return xbox_bluetooth;
  }
  if (model.button_count == 11 || is_called(model, {"Xbox", "X-Box"})) return xbox;
  if (model.vendor == logitech_vendor && model.button_count == 12) return logitech_direct_input;
  return model.button_count < 10 ? unknown_small_pad : unknown_pad;
}

}  // namespace

std::vector<PadButton> usual_buttons(const PadModel& model) {
  const Numbering& numbering = numbering_of(model);
  std::vector<PadButton> buttons;
  buttons.reserve(button_jobs.size() + cross_jobs.size());
  for (std::size_t i = 0; i < button_jobs.size(); ++i) {
    buttons.push_back({button_jobs[i], numbering.buttons[i], numbering.labels[i]});
  }
  if (numbering.cross && !model.has_hat) {
    for (std::size_t i = 0; i < cross_jobs.size(); ++i) {
      buttons.push_back({cross_jobs[i], (*numbering.cross)[i], cross_labels[i]});
    }
  }
  std::erase_if(buttons, [&](const PadButton& each) { return each.number >= model.button_count; });
  return buttons;
}

}  // namespace pacman::gui
