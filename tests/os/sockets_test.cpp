#include <gmock/gmock.h>

#include <asio/io_context.hpp>
#include <asio/ip/udp.hpp>
#include <asio/ip/v6_only.hpp>
#include <future>

#include "os/batch_socket.hpp"
#include "os/local_socket.hpp"
#include "tests/support/eventually.hpp"
#include "tests/support/files.hpp"
#include "tests/support/udp_socket.hpp"

namespace pacman::os {
namespace {

using asio::ip::udp;
using Bytes = std::vector<std::uint8_t>;

constexpr BatchSocket::Ip loopback{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xFF, 0xFF, 127, 0, 0, 1};
constexpr std::size_t capacity = 100;

// The parameter is whether the socket is an IPv6 one, which takes IPv4 too.
class Batches : public testing::TestWithParam<bool> {
 protected:
  void SetUp() override {
    asio::error_code no_v6;
    socket.open(GetParam() ? udp::v6() : udp::v4(), no_v6);
    if (no_v6) GTEST_SKIP() << "there is no IPv6 here";
    if (GetParam()) socket.set_option(asio::ip::v6_only(false));
    socket.bind({asio::ip::make_address(GetParam() ? "::ffff:127.0.0.1" : "127.0.0.1"), 0});
    port = socket.local_endpoint().port();
    batches.emplace(static_cast<BatchSocket::Handle>(socket.native_handle()), capacity);
  }

  std::vector<Bytes> receive(std::size_t count) {
    std::vector<Bytes> all;
    test::eventually([&] {
      for (const BatchSocket::Datagram& each : batches->receive()) {
        EXPECT_EQ(each.remote, loopback);
        EXPECT_EQ(each.port, peer.port());
        all.emplace_back(each.bytes.begin(), each.bytes.end());
      }
      return all.size() >= count;
    });
    return all;
  }

  void send(std::uint16_t to, const Bytes& bytes) {
    batches->send({.remote = loopback, .port = to, .local = loopback, .bytes = bytes});
    batches->flush();
  }

  asio::io_context io;
  udp::socket socket{io};
  std::uint16_t port = 0;
  std::optional<BatchSocket> batches;
  test::UdpSocket peer;
};

TEST_P(Batches, MoreThanABatchArriveInOrder) {
  EXPECT_TRUE(batches->receive().empty());
  std::vector<Bytes> sent;
  for (std::uint8_t number = 0; number < 100; ++number) {
    peer.send(port, sent.emplace_back(number, number));
  }
  EXPECT_EQ(receive(sent.size()), sent);
}

TEST_P(Batches, OneThatIsTooLongArrivesCut) {
  peer.send(port, Bytes(10 * capacity, 7));
  EXPECT_THAT(receive(1), testing::ElementsAre(Bytes(capacity, 7)));
}

TEST_P(Batches, APeerThatHasGoneHoldsUpNoOther) {
  const std::uint16_t closed = test::UdpSocket().port();
  for (int count = 0; count < 10; ++count) send(closed, {1});
  peer.send(port, Bytes{2});
  EXPECT_THAT(receive(1), testing::ElementsAre(Bytes{2}));

  send(peer.port(), {3});
  std::optional<test::UdpSocket::Arrival> answer;
  ASSERT_TRUE(test::eventually([&] { return (answer = peer.receive()).has_value(); }));
  EXPECT_THAT(*answer, testing::FieldsAre(port, Bytes{3}));
}

TEST_P(Batches, TheSocketOutlivesThem) {
  batches.reset();
  EXPECT_EQ(socket.local_endpoint().port(), port);
}

INSTANTIATE_TEST_SUITE_P(Sockets, Batches, testing::Bool());

class LocalSockets : public testing::Test {
 protected:
  LocalSockets() { acceptor.listen_at(file); }

  // Tells one caller whether it is admitted.
  std::future<bool> answer() {
    return std::async(std::launch::async, [this] {
      LocalStream caller(acceptor.accept());
      return acceptor.admits(caller) && caller << "welcome" << std::flush;
    });
  }

  test::TempFolder folder;
  std::filesystem::path file = folder / "socket";
  asio::io_context io;
  LocalAcceptor acceptor{io};
  LocalStream stream;
};

TEST_F(LocalSockets, JoinWhoeverCanOpenTheFile) {
  std::future<bool> admitted = answer();
  EXPECT_FALSE(connect_local(stream, file));
  std::string word;
  stream >> word;
  EXPECT_EQ(word, "welcome");
  EXPECT_TRUE(admitted.get());
}

TEST_F(LocalSockets, AFileThatIsStaleOrMissingJoinsNobody) {
  acceptor.close();
  EXPECT_TRUE(connect_local(stream, file));
  LocalStream other;
  EXPECT_TRUE(connect_local(other, folder / "missing"));
}

#if defined(_WIN32) || defined(PACMAN_PORTABLE_SOCKETS)

// The file ends with the caller's secret, a space, the acceptor's and a newline.
std::string with_wrong_secret(std::string text, std::size_t from_end) {
  text[text.size() - from_end] = 'x';
  return text;
}

TEST_F(LocalSockets, ACallerWhoKnowsOnlyThePortIsNotAdmitted) {
  std::future<bool> admitted = answer();
  const auto guess = folder.write("guess", with_wrong_secret(test::read_file(file), 40));
  EXPECT_TRUE(connect_local(stream, guess));
  EXPECT_FALSE(admitted.get());
}

TEST_F(LocalSockets, AnotherProgramAtThePortIsNotBelieved) {
  const std::future<bool> admitted = answer();
  const auto stale = folder.write("stale", with_wrong_secret(test::read_file(file), 10));
  EXPECT_TRUE(connect_local(stream, stale));
}

#endif

}  // namespace
}  // namespace pacman::os
