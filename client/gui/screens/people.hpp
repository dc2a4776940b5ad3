#pragma once

// Everybody in the room, and what can be done about each: a new name for those at this window, and
// muting or removing the others.

#include <string>

#include "client/gui/screens/question.hpp"
#include "protocol/messages.hpp"

namespace pacman::gui {

// A direction on the keyboard, or any press on a pad.
bool asks_to_join(const Input& input);
// Adds a person to this window, and says so.
void seat_newcomer(Context& context, Device device);
// "W A S D", as they are printed.
Sentence steering_keys(Context& context);

// For somebody who plays at this window: "you", or among several, what steers it.
Sentence own_note(Context& context, protocol::PersonId id);

class PeopleScreen : public MenuScreen {
 public:
  using MenuScreen::MenuScreen;

  std::string_view name() const override { return "people"; }

 private:
  Page page() const override { return {.title = tr("People"), .width = 250}; }
  std::vector<Item> items() override;
  Item own_row(std::size_t person);
  Item other_row(const protocol::Person& person);
};

// One of the people at this window.
class OwnPersonScreen : public MenuScreen {
 public:
  OwnPersonScreen(Context& context, std::size_t person);

  std::string_view name() const override { return "own_person"; }

 private:
  Page page() const override { return {.title = name_, .width = 200}; }
  std::vector<Item> items() override;
  bool is_still_here() const;

  std::size_t person_;
  std::string name_;
};

class OtherPersonScreen : public MenuScreen {
 public:
  OtherPersonScreen(Context& context, protocol::Person person)
      : MenuScreen(context), person_(std::move(person)) {}

  std::string_view name() const override { return "person"; }

 private:
  Page page() const override { return {.title = person_.name, .width = 210}; }
  std::vector<Item> items() override;
  void add_rows_for_order(std::vector<Item>& rows);
  // A row that asks first, and then sends the request and closes this screen.
  Item asking_row(std::string id, const Question& question, const protocol::Request& request);

  protocol::Person person_;
};

// Waits for a newcomer's key or pad, which may be one that somebody else has used.
class AddPersonScreen : public MenuScreen {
 public:
  using MenuScreen::MenuScreen;

  std::string_view name() const override { return "add_person"; }
  void handle(const Input& input) override;

 private:
  Page page() const override;
  std::vector<Item> items() override { return {back_button(tr("Cancel"))}; }
};

}  // namespace pacman::gui
