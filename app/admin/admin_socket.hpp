#pragma once

// Both ends of the local socket between `pacman-cli admin` and a server. A connection carries one
// request and one reply, each ended by closing:
//   request  "pacman-admin-1\n" COMMAND "\n" ("text" | "json") "\n" ARGUMENT
//   reply    ("done" | "failed" | "invalid") "\n" TEXT

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>

namespace pacman::app {

struct AdminRequest {
  std::string command;
  std::string argument;
  bool json = false;
};

std::string text_of(const AdminRequest& request);
// Nothing if it is of another format.
std::optional<AdminRequest> parse_admin_request(const std::string& text);

// Returns what to print. What it throws, InputError or any other, is thrown at the other end.
using AdminHandler = std::function<std::string(const AdminRequest&)>;

// Serves requests one at a time, on a thread of its own. Only this user and root can connect.
class AdminSocket {
 public:
  // Replaces a socket that a killed server left, but not a live one. If it cannot have the socket
  // now, or loses it later, it logs why and takes it as soon as it can.
  AdminSocket(const std::filesystem::path& data_dir, AdminHandler handler);
  // Finishes the reply that is under way.
  ~AdminSocket();

 private:
  class Listener;
  std::unique_ptr<Listener> listener_;
};

// Throws std::runtime_error if no server answers there.
std::string ask_admin(const std::filesystem::path& data_dir, const AdminRequest& request);

}  // namespace pacman::app
