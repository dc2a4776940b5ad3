#include "app/admin/admin_socket.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <asio/io_context.hpp>
#include <asio/local/stream_protocol.hpp>
#include <chrono>
#include <iterator>
#include <thread>
#include <utility>

#include <pacman/input_error.hpp>

namespace pacman::app {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;
using Local = asio::local::stream_protocol;

constexpr std::string_view format_line = "pacman-admin-1";
constexpr const char* socket_name = "admin.sock";

// A socket's address holds only 107 bytes, so a deep folder is named through a descriptor.
class SocketAddress {
 public:
  explicit SocketAddress(const fs::path& data_dir) : path_(data_dir / socket_name) {
    if (path_.native().size() < sizeof(sockaddr_un::sun_path) - 1) return;
    folder_ = open(data_dir.c_str(), O_PATH | O_CLOEXEC);
    path_ = fs::path("/proc/self/fd") / std::to_string(folder_) / socket_name;
  }
  ~SocketAddress() {
    if (folder_ >= 0) close(folder_);
  }
  SocketAddress(const SocketAddress&) = delete;
  SocketAddress& operator=(const SocketAddress&) = delete;

  Local::endpoint endpoint() const { return {path_.native()}; }

 private:
  fs::path path_;
  int folder_ = -1;
};

std::string next_line(std::istream& stream) {
  std::string line;
  std::getline(stream, line);
  return line;
}

std::string all_the_rest(std::istream& stream) {
  return {std::istreambuf_iterator<char>(stream), {}};
}

std::string reply_to(Local::iostream& stream, const AdminHandler& handler) {
  const std::string format = next_line(stream);
  AdminRequest request;
  request.command = next_line(stream);
  request.json = next_line(stream) == "json";
  request.argument = all_the_rest(stream);
  if (format != format_line) return "failed\nthe server is of a release that cannot read this";
  if (stream.error() != asio::error::eof) return "failed\nthe request did not arrive whole";
  try {
    return "done\n" + handler(request);
  } catch (const InputError& error) {
    return std::string("invalid\n") + error.what();
  } catch (const std::exception& error) {
    return std::string("failed\n") + error.what();
  }
}

}  // namespace

class AdminSocket::Listener {
 public:
  Listener(const fs::path& data_dir, AdminHandler handler)
      : path_(data_dir / socket_name), handler_(std::move(handler)) {
    const SocketAddress address(data_dir);
    if (Local::iostream(address.endpoint()).good()) {
      throw std::runtime_error("another server answers at " + path_.string());
    }
    fs::remove(path_);
    acceptor_.open();
    acceptor_.bind(address.endpoint());
    // Nobody can connect before `listen`, so the socket is never open to others.
    fs::permissions(path_, fs::perms::owner_read | fs::perms::owner_write);
    acceptor_.listen();
    accept();
    thread_ = std::thread([this] { io_.run(); });
  }

  ~Listener() {
    unlink(path_.c_str());
    io_.stop();
    thread_.join();
  }

 private:
  void accept() {
    acceptor_.async_accept([this](const std::error_code& error, Local::socket socket) {
      if (error) {
        std::this_thread::sleep_for(100ms);  // Out of descriptors: trying again at once would spin.
      } else {
        serve(Local::iostream(std::move(socket)));
      }
      accept();
    });
  }

  void serve(Local::iostream stream) {
    stream.expires_after(1s);
    const std::string reply = reply_to(stream, handler_);
    stream.clear();
    stream.expires_after(1s);
    stream << reply << std::flush;
  }

  fs::path path_;
  AdminHandler handler_;
  asio::io_context io_;
  Local::acceptor acceptor_{io_};
  std::thread thread_;
};

AdminSocket::AdminSocket(const fs::path& data_dir, AdminHandler handler)
    : listener_(std::make_unique<Listener>(data_dir, std::move(handler))) {}

AdminSocket::~AdminSocket() = default;

std::string ask_admin(const fs::path& data_dir, const AdminRequest& request) {
  const std::string path = data_dir / socket_name;
  Local::iostream stream;
  stream.expires_after(5s);
  stream.connect(SocketAddress(data_dir).endpoint());
  if (stream.error() == asio::error::access_denied) {
    throw std::runtime_error("only the server's own user and root may open " + path);
  }
  if (!stream) {
    throw std::runtime_error("no server is running at " + path + " (" + stream.error().message() +
                             "); give the server's --data-dir");
  }

  stream << std::string(format_line) + "\n" + request.command +
                (request.json ? "\njson\n" : "\ntext\n") + request.argument
         << std::flush;
  std::error_code closed_already;
  stream.socket().shutdown(Local::socket::shutdown_send, closed_already);

  const std::string outcome = next_line(stream);
  std::string text = all_the_rest(stream);
  if (outcome == "invalid") throw InputError(text);
  if (outcome == "failed") throw std::runtime_error(text);
  if (outcome != "done") throw std::runtime_error("the server at " + path + " does not answer");
  return text;
}

}  // namespace pacman::app
