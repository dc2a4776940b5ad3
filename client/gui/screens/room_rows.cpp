#include "client/gui/screens/room_rows.hpp"

#include "client/gui/screens/context.hpp"
#include "client/gui/screens/question.hpp"

namespace pacman::gui {

Item seat_row(Context& context, std::size_t person) {
  client::Party& party = context.visit()->party();
  const client::RoomView& room = *party.room_of(person);
  const bool seated = room.seat != protocol::unseated;
  const bool wanted = !seated && !room.wants_seat;
  const Sentence label =
      seated ? tr("Watch instead") : (wanted ? tr("Take a seat") : tr("Stop waiting"));
  return button(seated ? "stand" : "sit", label, [&party, person, wanted] {
    party.request(person, protocol::WantSeat{.wanted = wanted});
  });
}

Item leave_row(Context& context) {
  return button("leave", tr("Leave"), [&context] {
    leaving_ends_evening(*context.visit()) ? ask_to_end_evening(context)
                                           : context.navigator().leave();
  });
}

Item copy_link_row(Context& context, const protocol::Link& link) {
  return button("copy_the_link", tr("Copy the link"), [&context, link] {
    context.platform().clipboard.copy(to_string(link));
    context.toasts().show(tr("The link is copied. Paste it in a message to your friends."));
  });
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

bool leaving_ends_evening(const Visit& visit) {
  if (visit.local_server() == nullptr || visit.room() == nullptr) return false;
  // From another room, we cannot see who is in the one that we host.
  if (visit.room()->info.name != protocol::default_room) return true;
  const auto& rooms = visit.session()->view().rooms;
  return visit.has_guests() || (rooms && rooms->size() > 1);
}

void ask_to_end_evening(Context& context) {
  context.navigator().open<QuestionScreen>(
      Question{tr("End the evening?"),
               tr("It ends for everybody here. They will see the final standings."), tr("Play on"),
               tr("End it for all")},
      [&context] {
        Visit& visit = *context.visit();
        visit.room()->is_ours() ? visit.request(protocol::EndEvening{})
                                : context.navigator().leave();
      });
}

}  // namespace pacman::gui
