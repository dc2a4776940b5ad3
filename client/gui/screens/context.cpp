#include "client/gui/screens/context.hpp"

#include <algorithm>

namespace pacman::gui {

std::string Context::player_name(std::size_t person) const {
  if (person == 0 && options_.name) return *options_.name;
  const Sentence stand_in = person == 0 ? tr("Player") : tr("Player {number}", person + 1);
  return settings_.player_name(person).value_or(options_.catalogue->translate(stand_in));
}

std::string Context::name_for_newcomer(const std::vector<std::string>& taken) const {
  for (std::size_t person = 1;; ++person) {
    std::string name = player_name(person);
    if (std::find(taken.begin(), taken.end(), name) == taken.end()) return name;
  }
}

void Context::set_player_name(std::size_t person, const std::string& name) {
  if (person == 0) options_.name.reset();
  settings_.set_player_name(person, name);
}

bool Context::attempt(const std::function<void()>& action) try {
  action();
  return true;
} catch (const std::runtime_error& error) {
  toasts_.show(cause_of(error));
  return false;
}

void Context::draw_backdrop(Canvas& canvas, float shade) {
  if (!visit_ || visit_->game_view().scene() == nullptr) {
    attract_.draw(canvas, look(), shade);
    return;
  }
  visit_->draw_games(canvas, canvas.bounds(), look(), Banner{});
  canvas.rectangle(canvas.bounds(), faded(ink::night, shade));
}

Look Context::look() const {
  return {settings_.colour_blind ? &colour_blind_palette : &usual_palette,
          settings_.reduced_flashing, show_targets_};
}

}  // namespace pacman::gui
