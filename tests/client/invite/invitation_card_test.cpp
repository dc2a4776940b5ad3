#include "client/gui/invite/invitation_card.hpp"

#include <gtest/gtest.h>

#include <qrcodegen.hpp>

#include "tests/client/gui/simulator/box_typesetter.hpp"

namespace pacman::gui {
namespace {

const std::string key = "&key=00112233445566778899aabbccddeeff";
const Invitation at_home{protocol::parse_link("http://192.168.178.107:19800/#room=main" + key)};

class Card : public testing::Test {
 protected:
  void draw(Vec window, Rect area, const Invitation& invitation) {
    canvas.begin(window);
    card.draw(canvas, area, invitation);
  }

  // Only the code is black, and each run of it is two triangles.
  std::vector<Rect> black_rectangles() const {
    std::vector<Rect> found;
    const std::vector<Vertex>& all = canvas.vertices();
    for (std::size_t at = 0; at < all.size(); at += 3) {
      if (all[at].colour != rgb(0)) continue;
      const auto [left, right] =
          std::minmax({all[at].position.x, all[at + 1].position.x, all[at + 2].position.x});
      const auto [top, bottom] =
          std::minmax({all[at].position.y, all[at + 1].position.y, all[at + 2].position.y});
      found.push_back({left, top, right - left, bottom - top});
    }
    return found;
  }

  bool shows_code_of(const Invitation& invitation) const {
    const std::vector<Rect> black = black_rectangles();
    if (black.empty()) return false;
    const auto code = qrcodegen::QrCode::encodeText(to_string(invitation.link).c_str(),
                                                    qrcodegen::QrCode::Ecc::LOW);
    const float module = black.front().height;
    for (int y = 0; y < code.getSize(); ++y) {
      for (int x = 0; x < code.getSize(); ++x) {
        const Vec centre =
            black.front().corner() + Vec{to_float(x + 0.5), to_float(y + 0.5)} * module;
        const bool dark = std::any_of(black.begin(), black.end(),
                                      [&](const Rect& run) { return run.contains(centre); });
        if (dark != code.getModule(x, y)) return false;
      }
    }
    return module >= 2 && module == std::floor(module);
  }

  test::BoxTypesetter typesetter;
  Canvas canvas{typesetter};
  InvitationCard card;
};

TEST_F(Card, ShowsTheCodeOfTheLatestLinkAboveOrBesideIt) {
  Invitation invitation = at_home;
  for (const Rect area : {Rect{5, 5, 200, 82}, Rect{5.5F, 5.5F, 140, 140}}) {
    draw({390, 844}, area, invitation);
    EXPECT_TRUE(shows_code_of(invitation)) << area.width;
    invitation.link.room = "den";
  }
}

TEST_F(Card, LeavesOutACodeThatWouldLeadNowhereOrNotScan) {
  const Rect roomy{0, 0, 300, 300};
  Invitation no_page = at_home;
  no_page.link.page.reset();
  const Invitation endless{protocol::parse_link("http://10.0.0.1/" + std::string(3000, 'a'))};
  for (const auto& [area, invitation] : {std::pair(roomy, no_page),
                                         {roomy, {protocol::parse_link("http://localhost:19800/")}},
                                         {roomy, endless},
                                         {{0, 0, 300, 60}, at_home}}) {
    draw({390, 844}, area, invitation);
    EXPECT_TRUE(black_rectangles().empty());
    EXPECT_FALSE(canvas.vertices().empty());
  }
}

TEST_F(Card, StaysInsideAnyRoomThatItIsGiven) {
  Invitation failed{protocol::parse_link("https://[fd00:1:2:3:4:5:6:7]/a/b/#room=部屋部屋" + key)};
  failed.advice = tr("No router answered.");
  for (const Invitation& invitation : {at_home, failed, Invitation{{{"attic"}}}}) {
    for (const Vec size : {Vec{100, 20}, {140, 82}, {200, 82}, {360, 120}, {220, 220}}) {
      const Rect area{30, 30, 4 * size.x, 4 * size.y};
      draw({1920, 1080}, area, invitation);
      for (const Vertex& vertex : canvas.vertices())
        ASSERT_TRUE(area.inset(-canvas.unit() - 1).contains(vertex.position)) << size.x;
    }
  }
}

}  // namespace
}  // namespace pacman::gui
