#include "client/gui/screens/people.hpp"

#include "client/gui/screens/context.hpp"
#include "client/gui/screens/game_words.hpp"
#include "client/gui/screens/name.hpp"
#include "client/gui/screens/question.hpp"
#include "client/gui/screens/room_rows.hpp"
#include "client/gui/screens/roster.hpp"

namespace pacman::gui {
namespace {

std::string standing_of(const client::RoomView& room, const protocol::Person& person) {
  std::string line = person.id == room.info.owner ? "owner" : "";
  if (person.has_left) add_part(line, "left");
  if (is_watching(room, person)) add_part(line, "watching");
  if (person.wins > 0) add_part(line, "★" + std::to_string(person.wins));
  return line;
}

std::string describe_hand(Context& context, std::size_t person) {
  Company& company = context.controller()->company();
  if (company.size() == 1) return "you";
  const std::vector<Device>& devices = company.sofa().devices_of(person);
  return devices.empty() ? "needs a pad" : describe_device(context, devices.front());
}

}  // namespace

bool asks_to_join(const Input& input) {
  if (input.repeat || input.device.kind == Device::Kind::mouse) return false;
  return steers(input.command) || (input.from_pad() && input.command == Command::confirm);
}

void seat_newcomer(Context& context, Device device) {
  context.add_person(device);
  context.mixer().play(Effect::menu_pick);
  context.notify(context.controller()->company().names().back() + " joins with " +
                 describe_device(context, device) + ". See People.");
}

std::string describe_device(Context& context, Device device) {
  if (device.kind == Device::Kind::pad) return "pad " + std::to_string(device.pad + 1);
  if (device.kind != Device::Kind::bound_keys) return "the arrows";
  std::string keys;
  for (const Command way : {Command::up, Command::left, Command::down, Command::right}) {
    if (!keys.empty()) keys += ' ';
    keys += context.settings().keys.label_for(way, context.controls().layout());
  }
  return keys;
}

std::string own_note(Context& context, int seat) {
  const Company& company = context.controller()->company();
  for (std::size_t person = 0; person < company.size(); ++person) {
    if (company.party()->seat(person) == seat) return "(" + describe_hand(context, person) + ")";
  }
  return "";
}

Item PeopleScreen::own_row(std::size_t person) {
  Company& company = context_.controller()->company();
  const client::RoomView* room = company.room_of(person);
  const protocol::Person* known = room != nullptr ? find_person(*room, room->info.you) : nullptr;
  std::string detail = describe_hand(context_, person);
  if (known != nullptr) add_part(detail, standing_of(*room, *known));
  return button(company.names()[person], [this, person] { context_.open<OwnPersonScreen>(person); })
      .with_id("own " + std::to_string(person))
      .with_value(detail)
      .with_colour(
          colour_of(known != nullptr ? known->colour : std::nullopt, *context_.look().palette))
      .with_help("Choose to change this name, or to watch.");
}

Item PeopleScreen::other_row(const protocol::Person& person) {
  SessionController& controller = *context_.controller();
  std::string detail = standing_of(*controller.room(), person);
  if (controller.chat().is_muted(person.id)) add_part(detail, "muted");
  Item row = person.has_left ? note(person.name) : button(person.name, [this, person] {
    context_.open<OtherPersonScreen>(person);
  });
  return std::move(row)
      .with_id("person " + std::to_string(person.id))
      .with_value(detail)
      .with_colour(colour_of(person.colour, *context_.look().palette))
      .with_help(controller.room()->is_ours() ? "Choose to mute, kick or ban." : "Choose to mute.");
}

std::vector<Item> PeopleScreen::items() {
  const SessionController& controller = *context_.controller();
  const Company& company = controller.company();
  std::vector<Item> rows;
  for (std::size_t person = 0; person < company.size(); ++person) rows.push_back(own_row(person));
  for (const protocol::Person& person : controller.room()->people) {
    if (!company.includes(person.id)) rows.push_back(other_row(person));
  }
  // In play, a newcomer would be in the game while typing a name.
  if (!company.is_full() && controller.step() != SessionController::Step::game) {
    rows.push_back(button("Add a player here", [this] {
                     context_.open<AddPersonScreen>();
                   }).with_help("Up to five share this screen, each with keys or a pad."));
  }
  rows.push_back(back_button());
  return rows;
}

OwnPersonScreen::OwnPersonScreen(Context& context, std::size_t person)
    : MenuScreen(context),
      person_(person),
      name_(context.controller()->company().names()[person]) {}

bool OwnPersonScreen::is_still_here() const {
  const Company& company = context_.controller()->company();
  return person_ < company.size() && company.names()[person_] == name_ &&
         company.room_of(person_) != nullptr;
}

std::vector<Item> OwnPersonScreen::items() {
  if (!is_still_here()) return {back_button()};
  SessionController& controller = *context_.controller();
  const auto rename = [&context = context_, person = person_](const std::string& name) {
    context.rename(person, name);
  };
  std::vector<Item> rows;
  if (controller.features().evenings && controller.step() != SessionController::Step::game) {
    rows.push_back(closing_first(context_, button("Change name", [this, rename] {
                                   context_.open<NameScreen>("New name", name_, rename);
                                 })));
  }
  rows.push_back(closing_first(context_, seat_row(context_, person_)));
  if (person_ > 0) {
    rows.push_back(closing_first(context_, button("Stop playing", [&controller, this] {
                                   controller.company().remove(person_);
                                 })));
  }
  rows.push_back(back_button());
  return rows;
}

std::vector<Item> OtherPersonScreen::items() {
  ChatLog& chat = context_.controller()->chat();
  const bool muted = chat.is_muted(person_.id);
  std::vector<Item> rows{
      button(muted ? "Unmute" : "Mute", [this, &chat, muted] { chat.mute(person_.id, !muted); })
          .with_id("mute")
          .with_help("Hides what they say, on this screen alone.")};
  if (context_.controller()->room()->is_ours()) {
    rows.push_back(button("Kick", [this] {
                     remove(false);
                   }).with_help("Sends them out of this room for a few minutes."));
    const auto ask = [this] {
      context_.open<QuestionScreen>(
          Question{"Ban them?",
                   person_.name + " cannot come back to this room. Nor can anybody else who comes "
                                  "from the same address.",
                   "No", "Ban"},
          [this] { remove(true); });
    };
    rows.push_back(button("Ban", ask).with_help("Keeps them out of this room for good."));
  }
  rows.push_back(back_button());
  return rows;
}

void OtherPersonScreen::remove(bool ban) {
  context_.controller()->request(client::request::Kick{person_.id, ban});
  context_.close();
}

Page AddPersonScreen::page() const {
  return {"Who is next?", "Newcomer, press the keys that you will steer with (" +
                              describe_device(context_, {Device::Kind::arrows}) + " or " +
                              describe_device(context_, {Device::Kind::bound_keys}) +
                              "), or a button on your pad."};
}

void AddPersonScreen::handle(const Input& input) {
  Company& company = context_.controller()->company();
  if (!asks_to_join(input) || !company.sofa().can_seat(input.device))
    return MenuScreen::handle(input);
  context_.add_person(input.device);
  context_.close();
  context_.open<NameScreen>("Welcome", company.names().back(),
                            [&context = context_, person = company.size() - 1](
                                const std::string& name) { context.rename(person, name); });
}

}  // namespace pacman::gui
