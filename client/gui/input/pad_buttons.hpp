#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "client/gui/input/pad_models.hpp"

namespace pacman::gui {

// A command whose button the player may choose.
struct PadBindable {
  Command command;
  // Its name in the settings file, and on the screen.
  std::string_view id;
  Msgid label;
};

inline constexpr std::array<PadBindable, 12> pad_bindables{{
    {Command::confirm, "confirm", msgid("control", "Choose")},
    {Command::back, "back", msgid("control", "Go back")},
    {Command::pause, "pause", msgid("control", "Pause")},
    {Command::targets, "targets", msgid("control", "Ghosts' targets")},
    {Command::network, "network", msgid("control", "Network graphs")},
    {Command::mute, "mute", msgid("control", "Mute")},
    {Command::previous, "previous", msgid("control", "Previous")},
    {Command::next, "next", msgid("control", "Next")},
    {Command::up, "up", msgid("control", "Up")},
    {Command::left, "left", msgid("control", "Left")},
    {Command::down, "down", msgid("control", "Down")},
    {Command::right, "right", msgid("control", "Right")},
}};

// Which button does what, on each model of pad.
struct PadButtons {
  Command command_for(const PadModel& model, unsigned button) const;
  std::optional<unsigned> button_for(const PadModel& model, Command command) const;
  Sentence label_for(const PadModel& model, Command command) const;
  // A command that had the button takes this one's old button. False if that would leave the pad
  // with no way to choose in a menu.
  bool bind(const PadModel& model, Command command, unsigned button);

  friend bool operator==(const PadButtons&, const PadButtons&) = default;

  // What the player has chosen, by the model's name.
  std::map<std::string, std::map<Command, unsigned>> chosen;
};

}  // namespace pacman::gui
