#include "app/admin/admin_socket.hpp"

#include <asio/io_context.hpp>
#include <asio/local/stream_protocol.hpp>
#include <asio/steady_timer.hpp>
#include <chrono>
#include <iterator>
#include <optional>
#include <thread>
#include <utility>

#include <pacman/input_error.hpp>

#include "app/log/log.hpp"
#include "os/file.hpp"
#include "os/socket_path.hpp"

namespace pacman::app {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;
using Local = asio::local::stream_protocol;

constexpr std::string_view format_line = "pacman-admin-1";
constexpr const char* socket_name = "admin.sock";
constexpr const char* lock_name = "admin.lock";

// How often a server checks on a socket that it has, and tries for one that it has not.
constexpr auto check_interval = 1000ms;
constexpr auto claim_interval = 100ms;
// A client tries this often, which is long enough for the next server to take over.
constexpr int connect_attempts = 5;

Local::iostream connect_to(const fs::path& socket) {
  Local::iostream stream;
  stream.expires_after(5s);
  stream.connect(Local::endpoint(os::SocketPath(socket).name()));
  return stream;
}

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
    keep_claim();
    thread_ = std::thread([this] { io_.run(); });
  }

  ~Listener() {
    io_.stop();
    thread_.join();
    std::error_code ignored;
    if (has_socket()) fs::remove(path_, ignored);
  }

 private:
  bool has_socket() const { return bound_ && os::file_id(path_) == bound_; }

  void keep_claim() {
    try {
      if (!has_socket()) claim();
      if (std::exchange(warned_, false)) log_info("pacman-cli admin now reaches this server");
    } catch (const std::runtime_error& error) {
      if (!std::exchange(warned_, true)) {
        log_warning(std::string("pacman-cli admin does not reach this server for now: ") +
                    error.what());
      }
    }
    timer_.expires_after(bound_ ? check_interval : claim_interval);
    timer_.async_wait([this](const std::error_code&) { keep_claim(); });
  }

  void claim() {
    acceptor_.close();
    bound_.reset();
    lock_.reset();
    // The lock settles a race between two servers. The first release takes none, but it answers.
    os::File lock(path_.parent_path() / lock_name, os::File::Open::existing_or_new,
                  os::File::Readers::anyone);
    if (!lock.try_lock() || connect_to(path_).good()) {
      throw std::runtime_error("another server answers at " + path_.string());
    }
    fs::remove(path_);
    acceptor_.open();
    acceptor_.bind(Local::endpoint(os::SocketPath(path_).name()));
    // Nobody can connect before `listen`, so the socket is never open to others.
    fs::permissions(path_, fs::perms::owner_read | fs::perms::owner_write);
    acceptor_.listen();
    bound_ = os::file_id(path_);
    lock_ = std::move(lock);
    accept();
  }

  void accept() {
    acceptor_.async_accept([this](const std::error_code& error, Local::socket socket) {
      if (error == asio::error::operation_aborted || !acceptor_.is_open()) return;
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
  std::optional<os::File> lock_;
  std::optional<os::FileId> bound_;
  bool warned_ = false;
  asio::io_context io_;
  Local::acceptor acceptor_{io_};
  asio::steady_timer timer_{io_};
  std::thread thread_;
};

AdminSocket::AdminSocket(const fs::path& data_dir, AdminHandler handler)
    : listener_(std::make_unique<Listener>(data_dir, std::move(handler))) {}

AdminSocket::~AdminSocket() = default;

std::string ask_admin(const fs::path& data_dir, const AdminRequest& request) {
  const std::string path = (data_dir / socket_name).string();
  Local::iostream stream = connect_to(path);
  if (stream.error() == asio::error::access_denied) {
    throw std::runtime_error("only the server's own user and root may open " + path);
  }
  for (int attempt = 1; !stream && attempt < connect_attempts; ++attempt) {
    std::this_thread::sleep_for(claim_interval);
    stream = connect_to(path);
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
