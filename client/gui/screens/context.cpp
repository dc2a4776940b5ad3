#include "client/gui/screens/context.hpp"

#include <algorithm>

namespace pacman::gui {

std::string Context::player_name(std::size_t person) const {
  if (person == 0 && options_.name) return *options_.name;
  const Sentence stand_in = person == 0 ? tr("Player") : tr("Player {number}", person + 1);
  return settings_.player_name(person).value_or(translate(stand_in));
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

const Language& Context::wanted_language() const {
  const Language* chosen =
      find_language(options_.language.empty() ? settings_.language : options_.language);
  return chosen != nullptr ? *chosen : preferred_language(options_.system_languages);
}

void Context::choose_language(const std::string& code) {
  options_.language.clear();
  settings_.language = code;
}

void Context::follow_language() {
  const Language& wanted = wanted_language();
  if (&wanted == &options_.catalogue->language()) return;
  const std::optional text =
      &wanted == languages.data() ? "" : platform_.translations.catalogue_of(wanted);
  if (text && !attempt([&] { options_.catalogue = std::make_shared<Catalogue>(*text, wanted); }))
    options_.catalogue = std::make_shared<Catalogue>("", wanted);
}

void Context::send_to_friends(const std::string& text) {
  platform_.clipboard.copy(text);
  if (!by_touch() || !platform_.clipboard.share(text))
    toasts_.show(tr("The link is copied. Paste it in a message to your friends."));
}

bool Context::attempt(const std::function<void()>& action) try {
  action();
  return true;
} catch (const std::runtime_error& error) {
  toasts_.show(cause_of(error));
  return false;
}

void Context::draw_backdrop(Canvas& canvas, float shade) {
  if (settings_.high_contrast) return;
  const Canvas::Scenery scenery(canvas);
  if (!visit_ || visit_->game_view().scene() == nullptr) {
    attract_.draw(canvas, look(), shade);
    return;
  }
  visit_->draw_games(canvas, canvas.bounds(), look(), Banner{});
  canvas.rectangle(canvas.bounds(), faded(ink::night, shade));
}

Look Context::look() const {
  return {settings_.colour_blind ? &colour_blind_palette : &usual_palette,
          settings_.reduced_flashing || options_.wants_less_motion, show_targets_};
}

}  // namespace pacman::gui
