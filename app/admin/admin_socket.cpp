#include "app/admin/admin_socket.hpp"

#include <asio/io_context.hpp>
#include <asio/steady_timer.hpp>
#include <chrono>
#include <iterator>
#include <optional>
#include <sstream>
#include <thread>
#include <utility>

#include <pacman/input_error.hpp>

#include "app/log/log.hpp"
#include "os/file.hpp"
#include "os/local_socket.hpp"

namespace pacman::app {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;
using os::LocalStream;

constexpr std::string_view format_line = "pacman-admin-1";
constexpr const char* socket_name = "admin.sock";
constexpr const char* lock_name = "admin.lock";

// How often a server checks on a socket that it has, and tries for one that it has not.
constexpr auto check_interval = 1000ms;
constexpr auto claim_interval = 100ms;
// A client tries this often, which is long enough for the next server to take over.
constexpr int connect_attempts = 5;

std::error_code dial(LocalStream& stream, const fs::path& socket) {
  stream = LocalStream();
  stream.expires_after(5s);
  return os::connect_local(stream, socket);
}

std::string next_line(std::istream& stream) {
  std::string line;
  std::getline(stream, line);
  return line;
}

std::string all_the_rest(std::istream& stream) {
  return {std::istreambuf_iterator<char>(stream), {}};
}

std::string reply_to(LocalStream& stream, const AdminHandler& handler) {
  const std::optional<AdminRequest> request = parse_admin_request(all_the_rest(stream));
  if (!request) return "failed\nthe server is of a release that cannot read this";
  if (stream.error() != asio::error::eof) return "failed\nthe request did not arrive whole";
  try {
    return "done\n" + handler(*request);
  } catch (const InputError& error) {
    return std::string("invalid\n") + error.what();
  } catch (const std::exception& error) {
    return std::string("failed\n") + error.what();
  }
}

}  // namespace

std::string text_of(const AdminRequest& request) {
  return std::string(format_line) + "\n" + request.command +
         (request.json ? "\njson\n" : "\ntext\n") + request.argument;
}

std::optional<AdminRequest> parse_admin_request(const std::string& text) {
  std::istringstream lines(text);
  if (next_line(lines) != format_line) return std::nullopt;
  AdminRequest request{.command = next_line(lines)};
  request.json = next_line(lines) == "json";
  request.argument = all_the_rest(lines);
  return request;
}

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
    // The lock settles a race between two servers. One whose lock was deleted still answers.
    os::File lock(path_.parent_path() / lock_name, os::File::Open::existing_or_new,
                  os::File::Readers::anyone);
    if (LocalStream probe; !lock.try_lock() || !dial(probe, path_)) {
      throw std::runtime_error("another server answers at " + path_.string());
    }
    fs::remove(path_);
    acceptor_.listen_at(path_);
    bound_ = os::file_id(path_);
    lock_ = std::move(lock);
    accept();
  }

  void accept() {
    acceptor_.async_accept([this](const std::error_code& error, os::LocalSocket socket) {
      if (error == asio::error::operation_aborted || !acceptor_.is_open()) return;
      if (error) {
        std::this_thread::sleep_for(100ms);  // Out of descriptors: trying again at once would spin.
      } else {
        serve(LocalStream(std::move(socket)));
      }
      accept();
    });
  }

  void serve(LocalStream stream) {
    stream.expires_after(1s);
    if (!acceptor_.admits(stream)) return;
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
  os::LocalAcceptor acceptor_{io_};
  asio::steady_timer timer_{io_};
  std::thread thread_;
};

AdminSocket::AdminSocket(const fs::path& data_dir, AdminHandler handler)
    : listener_(std::make_unique<Listener>(data_dir, std::move(handler))) {}

AdminSocket::~AdminSocket() = default;

std::string ask_admin(const fs::path& data_dir, const AdminRequest& request) {
  const std::string path = (data_dir / socket_name).string();
  LocalStream stream;
  std::error_code error = dial(stream, path);
  if (error == std::errc::permission_denied) {
    throw std::runtime_error("only the server's own user and root may open " + path);
  }
  for (int attempt = 1; error && attempt < connect_attempts; ++attempt) {
    std::this_thread::sleep_for(claim_interval);
    error = dial(stream, path);
  }
  if (error) {
    throw std::runtime_error("no server is running at " + path + " (" + error.message() +
                             "); give the server's --data-dir");
  }

  stream << text_of(request) << std::flush;
  std::error_code closed_already;
  stream.socket().shutdown(os::LocalSocket::shutdown_send, closed_already);

  const std::string outcome = next_line(stream);
  std::string text = all_the_rest(stream);
  if (outcome == "invalid") throw InputError(text);
  if (outcome == "failed") throw std::runtime_error(text);
  if (outcome != "done") throw std::runtime_error("the server at " + path + " does not answer");
  return text;
}

}  // namespace pacman::app
