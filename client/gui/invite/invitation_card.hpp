#pragma once

// Shows an invitation in whatever room a screen has for it: the link, where it works, and its QR
// code above or beside those, wherever it comes out larger.

#include <optional>
#include <string>

#include "client/gui/invite/invitation.hpp"
#include "client/gui/invite/qr_code.hpp"

namespace pacman::gui {

class InvitationCard {
 public:
  void draw(Canvas& canvas, Rect area, const Invitation& invitation);

 private:
  const QrCode& code_for(const std::string& link);

  std::string encoded_;
  std::optional<QrCode> code_;
};

}  // namespace pacman::gui
