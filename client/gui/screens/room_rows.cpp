#include "client/gui/screens/room_rows.hpp"

#include "client/gui/screens/context.hpp"
#include "client/gui/screens/invite.hpp"

namespace pacman::gui {

Item seat_row(Context& context, std::size_t person) {
  client::Party& party = context.visit()->party();
  const client::RoomView& room = *party.room_of(person);
  const bool seated = room.own_match.has_value();
  const bool wanted = !seated && !room.wants_seat;
  const Sentence label =
      seated ? tr("Watch instead") : (wanted ? tr("Take a seat") : tr("Just watch"));
  return button(seated ? "stand" : "sit", label, [&context, &party, person, wanted] {
    const auto ask = [&party, person, wanted] {
      party.request(person, protocol::WantSeat{.wanted = wanted});
    };
    wanted ? context.navigator().with_name(ask) : ask();
  });
}

Item leave_row(Context& context) {
  return button("leave", tr("Leave"), [&context] {
    if (context.visit()->came_by_front_door())
      return context.visit()->request(protocol::LeaveRoom{});
    leaving_cuts_others_off(*context.visit()) ? context.navigator().open<CloseRoomScreen>()
                                              : context.navigator().leave();
  });
}

void add_take_back_row(Context& context, std::vector<Item>& rows) {
  Visit& visit = *context.visit();
  const client::RoomView& room = *visit.room();
  if (room.is_ours() || room.info.founder != room.you) return;
  rows.push_back(button("take_back", tr("Take the room back"), [&visit, you = room.you] {
    visit.request(protocol::HandOver{.person = you});
  }));
}

Item copy_link_row(Context& context, const protocol::Link& link) {
  return button("copy_the_link", tr("Copy the link"),
                [&context, link] { context.send_to_friends(to_string(link)); });
}

Item unlisted_row(bool unlisted, std::function<void()> change) {
  return toggle("unlisted", tr("Unlisted"), unlisted, std::move(change))
      .with_help(tr("An unlisted room is private: only its link lets people in."));
}

Item closing_first(Context& context, Item row) {
  row.activate = [&context, act = row.activate] {
    context.navigator().close();
    act();
  };
  return row;
}

std::optional<Invitation> invitation_for_projector(const Visit& visit) {
  const client::RoomView& room = *visit.room();
  const bool only_watches = room.is_ours() && !room.wants_seat && visit.party().size() == 1;
  return only_watches ? invitation_of(visit) : std::nullopt;
}

bool leaving_cuts_others_off(const Visit& visit) {
  return visit.local_server() != nullptr &&
         (visit.has_guests() || visit.people_in_other_rooms() > 0);
}

Page CloseRoomScreen::page() const {
  const Visit& visit = *context_.visit();
  const bool closes = visit.room()->is_ours();
  std::vector text{closes ? tr("It ends for everybody here. They will see the final standings.")
                          : tr("You are the host, so the game stops for everybody.")};
  if (const int others = visit.people_in_other_rooms(); others > 0) {
    text.push_back(tr_n("{n} person in another room will be cut off when you leave.",
                        "{n} people in other rooms will be cut off when you leave.", others));
  }
  return {closes ? tr("Close the room?") : tr("Leave?"), Sentence::join("\n", text)};
}

std::vector<Item> CloseRoomScreen::items() {
  Visit& visit = *context_.visit();
  std::vector rows{back_button(tr("Play on"))};
  if (visit.room()->is_ours()) {
    rows.push_back(closing_first(context_, button("yes", tr("Close it"), [&visit] {
                                   visit.request(protocol::EndEvening{});
                                 })));
  }
  if (visit.local_server() != nullptr && !visit.alone()) {
    rows.push_back(button("leave", tr("Leave, and keep it for later"), [this] {
                     navigator_.leave();
                   }).with_help(tr("The game stops for everybody. Host can reopen the room.")));
  }
  return rows;
}

}  // namespace pacman::gui
