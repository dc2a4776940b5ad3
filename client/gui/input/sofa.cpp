#include "client/gui/input/sofa.hpp"

#include <algorithm>

namespace pacman::gui {
namespace {

using Hand = std::vector<Device>;

bool is_empty(const Hand& hand) { return hand.empty(); }
bool is_pad(Device device) { return device.kind == Device::Kind::pad; }
bool lacks_pad(const Hand& hand) { return std::none_of(hand.begin(), hand.end(), is_pad); }

}  // namespace

Sofa::Sofa(std::size_t people, Device in_hand) : hands_(people) {
  hands_.at(0) = {people == 1 ? in_hand : Device{Device::Kind::arrows}};
  if (people > 1) hands_[1] = {{Device::Kind::bound_keys}};
}

std::optional<std::size_t> Sofa::holder_of(Device device) const {
  for (std::size_t person = 0; person < size(); ++person) {
    if (std::count(hands_[person].begin(), hands_[person].end(), device) > 0) return person;
  }
  return std::nullopt;
}

bool Sofa::awaits(Device device) const {
  return !holder_of(device) && std::any_of(hands_.begin(), hands_.end(), is_empty);
}

std::size_t Sofa::hand_out(Device device) {
  if (const std::optional holder = holder_of(device)) return *holder;
  auto hand = std::find_if(hands_.begin(), hands_.end(), is_empty);
  if (hand == hands_.end() && is_pad(device))
    hand = std::find_if(hands_.begin(), hands_.end(), lacks_pad);
  if (hand == hands_.end()) hand = hands_.begin();
  hand->push_back(device);
  return hand - hands_.begin();
}

bool Sofa::can_seat(Device device) const {
  const std::optional holder = holder_of(device);
  return !holder || hands_[*holder].size() > 1;
}

void Sofa::seat(Device device) {
  release(device);
  hands_.push_back({device});
}

void Sofa::remove(std::size_t person) {
  hands_.erase(hands_.begin() + static_cast<std::ptrdiff_t>(person));
}

void Sofa::release(Device device) {
  for (Hand& hand : hands_) std::erase(hand, device);
}

}  // namespace pacman::gui
