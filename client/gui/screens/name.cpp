#include "client/gui/screens/name.hpp"

#include <utility>

#include "client/gui/screens/context.hpp"

namespace pacman::gui {

NameScreen::NameScreen(Context& context, Sentence title, std::string present, Taker take,
                       Sentence question)
    : MenuScreen(context),
      title_(std::move(title)),
      question_(std::move(question)),
      present_(std::move(present)),
      take_(std::move(take)) {}

Page NameScreen::page() const { return {.title = title_, .text = question_, .width = 200}; }

std::vector<Item> NameScreen::items() {
  const bool by_pad = context_.controls().device_in_use().kind == Device::Kind::pad;
  return {text_field("name", tr("Name"), typed_, protocol::max_name_length)
              .with_placeholder(present_)
              .with_help(by_pad ? tr("Right adds a letter, and the shoulder buttons change it.")
                                : Sentence())
              .on_enter([this] { finish(); }),
          button("done", tr("Done"), [this] { finish(); }), back_button()};
}

void NameScreen::finish() {
  const std::optional name = protocol::clean_player_name(typed_.empty() ? present_ : typed_);
  if (!name) return context_.toasts().show(tr("A name needs a letter, a number or a symbol."));
  navigator_.close();
  take_(*name);
}

}  // namespace pacman::gui
