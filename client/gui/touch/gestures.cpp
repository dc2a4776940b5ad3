#include "client/gui/touch/gestures.hpp"

#include <string>

namespace pacman::gui {
namespace {

// In finger sizes: about 2 mm. A finger that moves less has tapped.
constexpr float least_travel = 0.3F;
// A thumb moves in arcs, so it turns a corner only when it clearly goes the new way.
constexpr float turning_ratio = 1.5F;

std::string_view arrow_along(Vec way) {
  if (std::abs(way.x) > std::abs(way.y)) return way.x < 0 ? "Left" : "Right";
  return way.y < 0 ? "Up" : "Down";
}

bool is_diagonal(Vec way) {
  const float across = std::abs(way.x);
  const float down = std::abs(way.y);
  return std::max(across, down) < turning_ratio * std::min(across, down);
}

}  // namespace

std::vector<Event> Gestures::follow(const Touch& touch, Surface surface) {
  if (touch.phase == Touch::Phase::began)
    fingers_[touch.finger] = {.anchor = touch.at, .holds = surface.is_held};
  const auto known = fingers_.find(touch.finger);
  if (known == fingers_.end()) return {};
  Finger& finger = known->second;

  if (finger.holds) {
    if (touch.phase == Touch::Phase::began) return {event::MouseDown{touch.at}};
    if (touch.phase == Touch::Phase::moved) return {event::MouseMoved{touch.at}};
    fingers_.erase(known);
    return {event::MouseUp{}};
  }
  if (touch.phase == Touch::Phase::began && surface.cross &&
      surface.cross->inset(-surface.finger_size / 3).contains(touch.at))
    finger = {.anchor = surface.cross->centre(), .travelled = true, .is_on_cross = true};
  std::vector<Event> events;
  const Vec way = touch.at - finger.anchor;
  const bool far = length(way) >= least_travel * surface.finger_size;
  if (far && !finger.travelled && !surface.steering && std::abs(way.x) > std::abs(way.y))
    finger.travelled = finger.slides = true;
  if (finger.is_on_cross) {
    if (far) steer(touch, finger, events);
  } else if (finger.slides) {
    if (touch.phase != Touch::Phase::cancelled)
      events.emplace_back(event::Dragged{{touch.at.x, finger.anchor.y}});
  } else if (far && touch.phase != Touch::Phase::cancelled) {
    if (surface.steering) {
      if (!surface.cross) steer(touch, finger, events);
    } else {
      events.emplace_back(event::Scrolled{way * (1 / surface.finger_size)});
    }
    finger = {touch.at, true};
  }

  if (touch.phase == Touch::Phase::ended && !finger.travelled) {
    events.emplace_back(event::MouseDown{finger.anchor});
    events.emplace_back(event::MouseUp{});
  }
  if (touch.phase == Touch::Phase::ended || touch.phase == Touch::Phase::cancelled) {
    if (held_ && held_->finger == touch.finger) release(events);
    fingers_.erase(known);
  }
  return events;
}

void Gestures::steer(const Touch& touch, const Finger& finger, std::vector<Event>& events) {
  const Vec way = touch.at - finger.anchor;
  const std::string_view arrow = arrow_along(way);
  const bool continues = held_ && held_->finger == touch.finger;
  if (continues && (arrow == held_->arrow || is_diagonal(way))) return;
  release(events);
  held_ = Swipe{touch.finger, arrow};
  events.emplace_back(event::KeyDown{std::string(arrow)});
}

void Gestures::release(std::vector<Event>& events) {
  if (held_) events.emplace_back(event::KeyUp{std::string(held_->arrow)});
  held_.reset();
}

}  // namespace pacman::gui
