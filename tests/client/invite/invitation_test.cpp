#include "client/gui/invite/invitation.hpp"

#include <gmock/gmock.h>

#include "client/gui/screens/invite.hpp"
#include "tests/client/gui/simulator/lan_party.hpp"

namespace pacman::gui {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

Invitation invitation_of(const test::Player& player) {
  return gui::invitation_of(player.visit()).value();
}

std::string copied_by(test::Player& player) {
  player.pick("copy_the_link");
  return player.machine.clipboard;
}

class Inviting : public testing::Test {
 protected:
  void host_behind(test::SimulatedPlatform::Router router) {
    ann.machine.router = std::move(router);
    ann.pick("host");
    ann.pick("start");
    ann.wait_for_screen("lobby");
    ann.pick("invite_friends");
    ann.wait_for_screen("invite");
  }

  // To a dedicated server that says it has these ports.
  Invitation passed_on_after(const std::string& link, std::uint16_t udp, std::uint16_t web) {
    test::SimulatedServer& server = party.start_server();
    server.core().set_ports(udp, web);
    protocol::Link followed = protocol::parse_link(link);
    followed.server = server.address();
    ann.restart();
    ann.paste_link(followed.page ? to_string(followed) : to_string(followed.server));
    ann.wait_for_screen("lobby");
    return invitation_of(ann);
  }

  test::LanParty party;
  test::Player& ann = party.add_player("Ann");
};

TEST_F(Inviting, TheLinkFollowsTheRouterAndTheOneForThisNetworkStaysAtHand) {
  host_behind([](Forwarding wanted, Entrances& entrances) {
    entrances.internet.reset();
    if (wanted == Forwarding::none) return;
    entrances.internet = {.server = {"203.0.113.5"}, .key = entrances.nearby.key};
  });
  const std::string nearby = copied_by(ann);
  EXPECT_EQ(nearby, "http://10.0.0.1:19800/#room=main&key=" + ann.session().fingerprint);
  EXPECT_EQ(invitation_of(ann).where_it_works().english(), "Works on this network only");

  ann.pick("router");
  EXPECT_EQ(invitation_of(ann).where_it_works().english(), "Your router lets friends in");
  EXPECT_THAT(ann.summary(), testing::HasSubstr("firewall"));
  EXPECT_THAT(copied_by(ann), StartsWith("http://203.0.113.5:19800/#room=main&key="));
  ann.set("router", "this network");
  EXPECT_EQ(copied_by(ann), nearby);

  ann.pick("close_to_the_internet");
  EXPECT_EQ(to_string(invitation_of(ann).link), nearby);
  EXPECT_THAT(ann.rows(), ElementsAre("copy_the_link", "router", "back"));
}

TEST(HostsInvitation, WorksFromAnywhereOnlyOnceSomebodyHasComeFromThere) {
  const protocol::Link outside{.server = {"203.0.113.5"}};
  const Entrances behind_a_router{.nearby = {.server = {"10.0.0.1"}}, .internet = outside};
  const Entrances with_no_router{.nearby = outside};
  for (Entrances entrances : {behind_a_router, with_no_router}) {
    const Invitation before = invitation_from_host(entrances, "main");
    EXPECT_NE(before.where_it_works().english(), "Works from anywhere");
    EXPECT_THAT(before.guidance().english(), HasSubstr("firewall"));

    entrances.was_reached = true;
    const Invitation after = invitation_from_host(entrances, "main");
    EXPECT_EQ(after.where_it_works().english(), "Works from anywhere");
    EXPECT_THAT(after.guidance().english(), testing::Not(HasSubstr("firewall")));
  }
}

TEST_F(Inviting, ARefusalIsExplainedUntilTheHostStopsAsking) {
  host_behind([](Forwarding wanted, Entrances& entrances) {
    entrances.advice = std::string(wanted != Forwarding::none ? "It refused." : "");
  });
  ann.pick("router");
  EXPECT_THAT(ann.rows(), ElementsAre("copy_the_link", "router", "stop_asking", "back"));
  EXPECT_THAT(ann.summary(), HasSubstr("It refused."));
  EXPECT_EQ(invitation_of(ann).reach(), protocol::Reach::this_network);
  ann.pick("stop_asking");
  EXPECT_THAT(ann.summary(), testing::Not(HasSubstr("It refused.")));
}

TEST_F(Inviting, ARouterThatGrantsNoLeaseIsOpenedOnlyIfTheHostAgrees) {
  host_behind([](Forwarding wanted, Entrances& entrances) {
    entrances.needs_lasting = wanted == Forwarding::leased;
    entrances.advice = std::string(entrances.needs_lasting ? "It grants no lease." : "");
    if (wanted != Forwarding::lasting) return;
    entrances.internet = protocol::Link{.server = {"203.0.113.5"}};
  });
  ann.pick("router");
  ann.press("Enter");
  EXPECT_EQ(invitation_of(ann).reach(), protocol::Reach::this_network);
  ann.pick("open_anyway");
  EXPECT_EQ(invitation_of(ann).reach(), protocol::Reach::anywhere);
}

TEST_F(Inviting, WithNoPageTheHostIsToldHowToGetItAndTheLinkStillLetsAWindowIn) {
  host_behind({});
  EXPECT_THAT(invitation_of(ann).why_no_page().english(), HasSubstr("scripts/web"));
  EXPECT_THAT(invitation_of(ann).why_no_page().english(), HasSubstr("unpack the whole folder"));
  test::Player& bob = party.add_player("Bob");
  bob.paste_link(copied_by(ann));
  bob.wait_for_screen("lobby");
  EXPECT_EQ(invitation_of(bob).link, invitation_of(ann).link);
  EXPECT_FALSE(invitation_of(bob).hosting);
}

TEST_F(Inviting, AGuestPassesOnThePageThatTheServerReallyHas) {
  using Page = protocol::PageLocation;
  EXPECT_EQ(passed_on_after("host", 19800, 8080).link.page, Page{.port = 8080});
  EXPECT_EQ(passed_on_after("host", 7, 7).link.page, Page{.port = protocol::default_port});
  EXPECT_EQ(passed_on_after("https://host/pac/", 7, 8).link.page, (Page{true, 443, "/pac/"}));
  EXPECT_EQ(passed_on_after("http://host:19800/", 19800, 0).link.page, std::nullopt);
}

TEST_F(Inviting, ASpectatorInvitesPlayersAndPassesOnAnUnlistedRoomsSecret) {
  host_behind({});
  ann.visit().request(protocol::SetUnlisted{});
  party.wait_for("the room to be unlisted", [&] { return ann.room().is_unlisted(); });
  test::Player& bob = party.add_player("Bob");
  bob.paste_link(copied_by(ann) + "&watch");
  bob.wait_for_screen("lobby");
  EXPECT_EQ(bob.room().seat, protocol::unseated);
  EXPECT_FALSE(invitation_of(bob).link.watch);
  EXPECT_EQ(invitation_of(bob).link.room, ann.room().info.invitation);
}

}  // namespace
}  // namespace pacman::gui
