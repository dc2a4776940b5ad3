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
  std::string_view label;
};

inline constexpr std::array<PadBindable, 12> pad_bindables{{
    {Command::confirm, "confirm", "Choose"},
    {Command::back, "back", "Go back"},
    {Command::pause, "pause", "Pause"},
    {Command::targets, "targets", "Ghosts' targets"},
    {Command::network, "network", "Network graphs"},
    {Command::mute, "mute", "Mute"},
    {Command::previous, "previous", "Previous"},
    {Command::next, "next", "Next"},
    {Command::up, "up", "Up"},
    {Command::left, "left", "Left"},
    {Command::down, "down", "Down"},
    {Command::right, "right", "Right"},
}};

// Which button does what, on each model of pad.
struct PadButtons {
  Command command_for(const PadModel& model, unsigned button) const;
  std::optional<unsigned> button_for(const PadModel& model, Command command) const;
  std::string label_for(const PadModel& model, Command command) const;
  // A command that had the button takes this one's old button. False if that would leave the pad
  // with no way to choose in a menu.
  bool bind(const PadModel& model, Command command, unsigned button);

  friend bool operator==(const PadButtons&, const PadButtons&) = default;

  // What the player has chosen, by the model's name.
  std::map<std::string, std::map<Command, unsigned>> chosen;
};

}  // namespace pacman::gui
