#include "client/net/file_keyring.hpp"

#include <gtest/gtest.h>

#include <fstream>
#include <future>

#include "tests/support/files.hpp"
#include "tests/support/is_private.hpp"

namespace pacman::client {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

struct Keyrings : testing::Test {
  std::unique_ptr<FileKeyring> start(const std::string& host = "example.org") const {
    return std::make_unique<FileKeyring>(folder.path(), protocol::HostAndPort{host});
  }

  test::TempFolder folder;
  const std::string key = std::string(32, 'a');
};

TEST_F(Keyrings, RememberAServerByItsAddressInEitherCase) {
  start()->remember_fingerprint(key);
  EXPECT_EQ(start("Example.ORG")->known_fingerprint(), key);
  EXPECT_EQ(start("example.net")->known_fingerprint(), std::nullopt);
}

TEST(KnownServers, OfVersion11AreStillKnown) {
  FileKeyring keyring(PACMAN_SOURCE_DIR "/tests/data/v1.1/state", {"127.0.0.1", 21110});
  EXPECT_EQ(keyring.known_fingerprint(), "015ca83956bf9c0993174b9c9d860d71");
}

TEST_F(Keyrings, ADamagedRecordDoesNotPassForAFirstVisit) {
  start()->remember_fingerprint(key);
  std::ofstream(fs::directory_iterator(folder / "servers")->path()) << "oops";
  EXPECT_NE(start()->known_fingerprint().value_or(key), key);
}

TEST_F(Keyrings, ARecordThatAnotherClientIsWritingIsEitherAbsentOrWhole) {
  for (int server = 0; server < 30; ++server) {
    const std::string host = "host" + std::to_string(server);
    const auto keyring = start(host);
    const auto other =
        std::async(std::launch::async, [&] { start(host)->remember_fingerprint(key); });
    std::optional<std::string> known;
    while (!known && other.wait_for(0s) != std::future_status::ready)
      known = keyring->known_fingerprint();
    ASSERT_EQ(known ? known : keyring->known_fingerprint(), key);
  }
}

TEST_F(Keyrings, OneLastingPrivateSecretServesEveryServer) {
  const Secret secret = start()->secret();
  EXPECT_FALSE(secret.will_be_lost);
  EXPECT_EQ(start("example.net")->secret().bytes, secret.bytes);
  EXPECT_NE(FileKeyring(folder / "other", {"example.org"}).secret().bytes, secret.bytes);
  EXPECT_TRUE(test::is_private(folder / "secret"));
}

TEST_F(Keyrings, ClientsThatStartTogetherGetOneSecret) {
  for (int attempt = 0; attempt < 10; ++attempt) {
    const auto secret = [&] {
      return FileKeyring(folder / std::to_string(attempt), {"example.org"}).secret().bytes;
    };
    std::future<protocol::Token> other = std::async(std::launch::async, secret);
    const protocol::Token own = secret();
    EXPECT_EQ(own, other.get());
  }
}

TEST_F(Keyrings, AFolderThatCannotBeWrittenOnlyMeansForgetting) {
  FileKeyring keyring(folder.write("a file", "") / "state", {"example.org"});
  keyring.remember_fingerprint(key);
  const Secret secret = keyring.secret();
  EXPECT_TRUE(secret.will_be_lost);
  EXPECT_EQ(keyring.secret().bytes, secret.bytes);
  EXPECT_EQ(keyring.known_fingerprint(), std::nullopt);
}

TEST_F(Keyrings, VersionOneFilesStillRead) {
  folder.write("servers/758df40b4ad0e362add99fe7a1768b18",
               "pacman-known-server 1\nexample.org:19800\n" + key + "\n");
  folder.write("secret", "pacman-secret 1\nAny words.\n01" + std::string(30, '0') + "\n");
  EXPECT_EQ(start()->known_fingerprint(), key);
  EXPECT_EQ(start()->secret().bytes, protocol::Token{1});
}

}  // namespace
}  // namespace pacman::client
