#include "client/gui/screens/people.hpp"

#include "client/gui/screens/context.hpp"
#include "client/gui/screens/game_words.hpp"
#include "client/gui/screens/name.hpp"
#include "client/gui/screens/room_rows.hpp"
#include "client/gui/screens/roster.hpp"

namespace pacman::gui {
namespace {

Sentence standing_of(const client::RoomView& room, const protocol::Person& person) {
  Sentence line = person.id == room.info.owner ? tr("owner") : Sentence();
  if (person.has_left) add_part(line, tr_in("has gone", "left"));
  if (is_watching(room, person))
    add_part(line,
             person.in_line > 0 ? tr("{place} in line", ordinal(person.in_line)) : tr("watching"));
  if (person.silenced) add_part(line, tr("silenced"));
  if (person.wins > 0) add_part(line, "★" + std::to_string(person.wins));
  return line;
}

Sentence describe_device(Context& context, Device device) {
  if (device.kind == Device::Kind::pad) return tr("pad {number}", device.pad + 1);
  return device.kind == Device::Kind::bound_keys ? steering_keys(context) : tr("the arrows");
}

// Returns their name.
std::string add_person(Context& context, Device device) {
  client::Party& party = context.visit()->party();
  context.visit()->add_person(context.name_for_newcomer(party.names()), device);
  return party.names().back();
}

NameScreen::Taker renaming(Context& context, std::size_t person) {
  return [&context, person](const std::string& name) {
    client::Party& party = context.visit()->party();
    // They may have been removed while their name was typed.
    if (person >= party.size()) return;
    context.set_player_name(person, name);
    party.request(person, protocol::Rename{.name = name});
  };
}

Sentence describe_hand(Context& context, std::size_t person) {
  client::Party& party = context.visit()->party();
  if (party.size() == 1) return tr("you");
  const std::vector<Device>& devices = context.visit()->sofa().devices_of(person);
  return devices.empty() ? tr("needs a pad") : describe_device(context, devices.front());
}

}  // namespace

bool asks_to_join(const Input& input) {
  if (input.repeat || input.device.kind == Device::Kind::mouse) return false;
  return steers(input.command) || (input.from_pad() && input.command == Command::confirm);
}

void seat_newcomer(Context& context, Device device) {
  const std::string name = add_person(context, device);
  context.mixer().play(Effect::menu_pick);
  Sentence news = tr("{name} joins with the arrows. See People.", name);
  if (device.kind == Device::Kind::pad)
    news = tr("{name} joins with pad {number}. See People.", name, device.pad + 1);
  if (device.kind == Device::Kind::bound_keys)
    news = tr("{name} joins with {keys}. See People.", name, steering_keys(context));
  context.toasts().show(news);
}

Sentence steering_keys(Context& context) {
  std::vector<Sentence> keys;
  for (const Command way : {Command::up, Command::left, Command::down, Command::right})
    keys.push_back(context.settings().keys.label_for(way, context.controls().layout()));
  return Sentence::join(" ", keys);
}

Sentence own_note(Context& context, protocol::PersonId id) {
  const client::Party& party = context.visit()->party();
  for (std::size_t person = 0; person < party.size(); ++person) {
    const client::RoomView* room = party.room_of(person);
    if (room != nullptr && room->you == id) return tr("({note})", describe_hand(context, person));
  }
  return {};
}

Item PeopleScreen::own_row(std::size_t person) {
  client::Party& party = context_.visit()->party();
  const client::RoomView* room = party.room_of(person);
  const protocol::Person* known = room != nullptr ? find_person(*room, room->you) : nullptr;
  Sentence detail = describe_hand(context_, person);
  if (known != nullptr) add_part(detail, standing_of(*room, *known));
  return button("own " + std::to_string(person), party.names()[person],
                [this, person] { navigator_.open<OwnPersonScreen>(person); })

      .with_value(detail)
      .with_colour(
          colour_of(known != nullptr ? known->colour : std::nullopt, *context_.look().palette))
      .with_help(tr("Choose to change this name, or to watch."));
}

Item PeopleScreen::other_row(const protocol::Person& person) {
  Visit& visit = *context_.visit();
  Sentence detail = standing_of(*visit.room(), person);
  if (visit.chat().is_muted(person.id)) add_part(detail, tr("muted"));
  Item row = person.has_left
                 ? note(person.name)
                 : button("person " + std::to_string(person.id), person.name,
                          [this, person] { navigator_.open<OtherPersonScreen>(person); });
  return std::move(row)

      .with_value(detail)
      .with_colour(colour_of(person.colour, *context_.look().palette))
      .with_help(visit.room()->is_ours()
                     ? tr("Choose to silence, rename, kick, ban or hand over the room.")
                     : tr("Choose to mute."));
}

std::vector<Item> PeopleScreen::items() {
  const Visit& visit = *context_.visit();
  const client::Party& party = visit.party();
  std::vector<Item> rows;
  rows.reserve(party.size());
  for (std::size_t person = 0; person < party.size(); ++person) rows.push_back(own_row(person));
  std::vector<protocol::Person> others = visit.room()->info.people;
  // In a crowd, a name is found by its place in the alphabet.
  if (others.size() > protocol::colour_count) {
    std::ranges::stable_sort(others, {}, [](const protocol::Person& person) {
      return std::tie(person.has_left, person.name);
    });
  }
  for (const protocol::Person& person : others) {
    if (!party.includes(person.id)) rows.push_back(other_row(person));
  }
  // In play, a newcomer would be in the game while typing a name.
  if (!party.is_full() && visit.step() != Visit::Step::game) {
    rows.push_back(navigator_.row_to<AddPersonScreen>("add_a_player_here", tr("Add a player here"))
                       .with_help(tr("Up to five share this screen, each with keys or a pad.")));
  }
  rows.push_back(back_button());
  return rows;
}

OwnPersonScreen::OwnPersonScreen(Context& context, std::size_t person)
    : MenuScreen(context), person_(person), name_(context.visit()->party().names()[person]) {}

bool OwnPersonScreen::is_still_here() const {
  const client::Party& party = context_.visit()->party();
  return person_ < party.size() && party.names()[person_] == name_ &&
         party.room_of(person_) != nullptr;
}

std::vector<Item> OwnPersonScreen::items() {
  if (!is_still_here()) return {back_button()};
  Visit& visit = *context_.visit();
  std::vector<Item> rows;
  if (visit.step() != Visit::Step::game) {
    rows.push_back(closing_first(context_, button("change_name", tr("Change name"), [this] {
                                   navigator_.open<NameScreen>(tr("New name"), name_,
                                                               renaming(context_, person_));
                                 })));
  }
  rows.push_back(closing_first(context_, seat_row(context_, person_)));
  if (person_ > 0) {
    rows.push_back(
        closing_first(context_, button("stop_playing", tr("Stop playing"),
                                       [&visit, this] { visit.remove_person(person_); })));
  }
  rows.push_back(back_button());
  return rows;
}

std::vector<Item> OtherPersonScreen::items() {
  ChatLog& chat = context_.visit()->chat();
  const bool muted = chat.is_muted(person_.id);
  std::vector<Item> rows{button("mute", muted ? tr("Unmute") : tr("Mute"),
                                [this, &chat, muted] { chat.mute(person_.id, !muted); })

                             .with_help(tr("Hides what they say, on this screen alone."))};
  if (context_.visit()->room()->is_ours()) {
    const std::string& name = person_.name;
    add_rows_for_order(rows);
    rows.push_back(asking_row("hand_over",
                              {tr("Hand over the room?"),
                               tr("{name} will pick and start the games, in your place.", name),
                               tr("No"), tr("Hand over")},
                              protocol::HandOver{.person = person_.id}));
    rows.push_back(
        asking_row("kick",
                   {tr("Kick them?"), tr("{name} cannot come back for a few minutes.", name),
                    tr("No"), tr("Kick")},
                   protocol::Kick{.person = person_.id}));
    rows.push_back(asking_row(
        "ban",
        {tr("Ban them?"), tr("{name} cannot come back to this room, under any name.", name),
         tr("No"), tr("Ban")},
        protocol::Kick{.person = person_.id, .ban = true}));
  }
  rows.push_back(back_button());
  return rows;
}

void OtherPersonScreen::add_rows_for_order(std::vector<Item>& rows) {
  Visit& visit = *context_.visit();
  const protocol::PersonId id = person_.id;
  const protocol::Person* now = find_person(*visit.room(), id);
  const bool silenced = now != nullptr && now->silenced;
  rows.push_back(
      button("silence", silenced ? tr("Let them chat") : tr("Silence"), [&visit, id, silenced] {
        visit.request(protocol::Silence{.person = id, .silenced = !silenced});
      }).with_help(tr("Nobody sees what a silenced person says.")));
  const auto replace = [&visit, id](const std::string& name) {
    visit.request(protocol::ReplaceName{.person = id, .name = name});
  };
  rows.push_back(closing_first(
      context_, button("replace_name", tr("Replace name"), [this, replace] {
        navigator_.open<NameScreen>(tr("New name"), context_.translate(tr("Player")), replace,
                                    tr("It replaces their name in this room, for good."));
      })));
}

Item OtherPersonScreen::asking_row(std::string id, const Question& question,
                                   const protocol::Request& request) {
  const auto send = [this, request] {
    context_.visit()->request(request);
    navigator_.close();
  };
  return button(std::move(id), question.yes,
                [this, question, send] { navigator_.open<QuestionScreen>(question, send); })
      .with_help(question.text);
}

Page AddPersonScreen::page() const {
  return {tr("Who is next?"), tr("Newcomer, press the keys that you will steer with (the arrows or "
                                 "{keys}), or a button on your pad.",
                                 steering_keys(context_))};
}

void AddPersonScreen::handle(const Input& input) {
  client::Party& party = context_.visit()->party();
  if (!asks_to_join(input) || !context_.visit()->sofa().can_seat(input.device))
    return MenuScreen::handle(input);
  const std::string name = add_person(context_, input.device);
  navigator_.close();
  navigator_.open<NameScreen>(tr("Welcome"), name, renaming(context_, party.size() - 1));
}

}  // namespace pacman::gui
