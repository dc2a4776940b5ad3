#pragma once

// Who holds what, among the people at one window. They are numbered from 0, in the order that they
// came, and one person may hold several devices.

#include <cstddef>
#include <optional>
#include <vector>

#include "client/gui/input/input.hpp"

namespace pacman::gui {

class Sofa {
 public:
  // Somebody alone holds `in_hand`. Several take the arrows, the bound keys, and then pads.
  explicit Sofa(std::size_t people = 1, Device in_hand = {});

  std::size_t size() const { return hands_.size(); }
  const std::vector<Device>& devices_of(std::size_t person) const { return hands_.at(person); }
  std::optional<std::size_t> holder_of(Device device) const;
  // Whether a free device would go to somebody who has nothing to play with.
  bool awaits(Device device) const;

  // Its holder. A free one goes for good to whoever needs it most, and else to the first person.
  std::size_t hand_out(Device device);
  // A newcomer takes the device, unless it is all that its holder has.
  bool can_seat(Device device) const;
  void seat(Device device);
  void remove(std::size_t person);
  // It is free again, as when a pad is unplugged.
  void release(Device device);

 private:
  std::vector<std::vector<Device>> hands_;
};

}  // namespace pacman::gui
