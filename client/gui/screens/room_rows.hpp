#pragma once

// Rows and questions that several of a room's screens share.

#include "client/gui/invite/invitation.hpp"
#include "client/gui/screens/screen.hpp"
#include "protocol/link.hpp"

namespace pacman::gui {

class Visit;

// Takes a seat for one of the people at this window, or gives it up to watch.
Item seat_row(Context& context, std::size_t person = 0);
// Asks first if that would cut others off.
Item leave_row(Context& context);
// For a room's founder, while somebody else stands in for them.
void add_take_back_row(Context& context, std::vector<Item>& rows);
Item copy_link_row(Context& context, const protocol::Link& link);
Item unlisted_row(bool unlisted, std::function<void()> change);
// The same row, which closes its screen before it acts.
Item closing_first(Context& context, Item row);

// For an owner who only watches: what latecomers are to see on their screen at all times.
std::optional<Invitation> invitation_for_projector(const Visit& visit);

// Whether leaving takes the server away from somebody.
bool leaving_cuts_others_off(const Visit& visit);

// Asks before a room is closed for good, or its host leaves.
class CloseRoomScreen : public MenuScreen {
 public:
  using MenuScreen::MenuScreen;

  std::string_view name() const override { return "question"; }

 private:
  Page page() const override;
  std::vector<Item> items() override;
};

}  // namespace pacman::gui
