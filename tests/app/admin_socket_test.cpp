#include "app/admin/admin_socket.hpp"

#include <gmock/gmock.h>

#include <pacman/input_error.hpp>

#include "tests/support/error_of.hpp"
#include "tests/support/eventually.hpp"
#include "tests/support/files.hpp"
#include "tests/support/is_private.hpp"

namespace pacman::app {
namespace {

namespace fs = std::filesystem;
using test::error_of;
using testing::HasSubstr;

std::string echo(const AdminRequest& request) {
  if (request.command == "misspell") throw InputError("no such word");
  if (request.command == "fail") throw std::runtime_error("it failed");
  return request.command + (request.json ? " in JSON: " : ": ") + request.argument;
}

TEST(AdminSocket, CarriesRequestsAndRepliesOfAnyLength) {
  const test::TempFolder folder;
  const AdminSocket socket(folder.path(), echo);
  EXPECT_EQ(ask_admin(folder.path(), {"list", "", true}), "list in JSON: ");
  const std::string long_text = "two\nlines" + std::string(300'000, '.');
  EXPECT_TRUE(ask_admin(folder.path(), {"announce", long_text}) == "announce: " + long_text);
}

TEST(AdminSocket, AnErrorKeepsItsKind) {
  const test::TempFolder folder;
  const AdminSocket socket(folder.path(), echo);
  EXPECT_EQ(error_of<InputError>([&] { ask_admin(folder.path(), {"misspell"}); }), "no such word");
  EXPECT_EQ(error_of([&] { ask_admin(folder.path(), {"fail"}); }), "it failed");
}

TEST(AdminSocket, IsForItsOwnerAloneAndGoesWithTheServer) {
  const test::TempFolder folder;
  {
    const AdminSocket socket(folder.path(), echo);
    EXPECT_TRUE(test::is_private(folder / "admin.sock"));
  }
  EXPECT_FALSE(fs::exists(folder / "admin.sock"));
  EXPECT_THAT(error_of([&] { ask_admin(folder.path(), {"list"}); }), HasSubstr("no server is"));
}

// Empty until a server answers.
std::string reply_in(const fs::path& folder) try {
  return ask_admin(folder, {"list"});
} catch (const std::runtime_error&) {
  return "";
}

TEST(AdminSocket, PassesToTheSecondServerOnlyOnceTheFirstStops) {
  const test::TempFolder folder;
  std::optional<AdminSocket> first(std::in_place, folder.path(), echo);
  const AdminSocket second(folder.path(), [](const AdminRequest&) { return "second"; });
  { const AdminSocket third(folder.path(), echo); }
  EXPECT_EQ(reply_in(folder.path()), "list: ");
  first.reset();
  EXPECT_TRUE(test::eventually([&] { return reply_in(folder.path()) == "second"; }));
}

TEST(AdminSocket, ComesBackAfterItIsDeleted) {
  const test::TempFolder folder;
  const AdminSocket socket(folder.path(), echo);
  fs::remove(folder / "admin.sock");
  EXPECT_TRUE(test::eventually([&] { return reply_in(folder.path()) == "list: "; }));
}

TEST(AdminSocket, WorksInAFolderWhosePathIsTooLongForASocket) {
  const test::TempFolder folder;
  const fs::path deep = folder / std::string(150, 'd');
  fs::create_directory(deep);
  const AdminSocket socket(deep, echo);
  EXPECT_EQ(ask_admin(deep, {"list"}), "list: ");
}

}  // namespace
}  // namespace pacman::app
