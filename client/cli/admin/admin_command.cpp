#include "client/cli/admin/admin_command.hpp"

#include <array>
#include <cstdio>
#include <cstdlib>
#include <memory>
#include <nlohmann/json.hpp>
#include <string_view>

#include "app/admin/admin_socket.hpp"
#include "app/flags/flags.hpp"
#include "os/user.hpp"
#include "server/storage/backup.hpp"

namespace pacman::cli {
namespace {

struct Action {
  const char* name;
  const char* help;
  const char* argument = nullptr;
  const char* argument_help = nullptr;
};

constexpr const char* client_help = "Its number from list, as 4 or '#4', or its name";

constexpr std::array<Action, 13> actions{{
    {"list", "Shows the rooms, clients and bans"},
    {"kick", "Disconnects a client", "CLIENT", client_help},
    {"mute", "Keeps a client from chatting, until the server stops", "CLIENT", client_help},
    {"unmute", "Lets it chat again", "CLIENT", client_help},
    {"rename", "Gives a client a name that it cannot change", "NAME", "The new name"},
    {"unscore", "Strikes out a high score", "ID", "Its id, from scores --json"},
    {"ban", "Disconnects and refuses an address, also after a restart", "WHO",
     "An IP address, or a client's number or name"},
    {"unban", "Lifts a ban", "IP", "The address, as list shows it"},
    {"announce", "Shows a line to everyone", "TEXT", "What to say"},
    {"drain", "Admits nobody new, lets the games finish, then stops the server"},
    {"health", "Exits with 1 unless the server is healthy"},
    {"backup", "Copies the server's data, also while it runs", "DIR", "A new or empty folder"},
    {"restore", "Puts a backup into a stopped server's folder", "DIR", "The backup"},
}};

struct AdminFlags {
  std::string data_dir;
  std::string renamed;
  app::AdminRequest request;
};

void add_shared_flags(CLI::App& command, AdminFlags& flags) {
  app::add_text(command, "--data-dir", "DIR",
                "The server's (default: PACMAN_DATA_DIR, or " + os::describe_data_folder() + ")",
                flags.data_dir);
  app::add_switch(command, "--json", "Print JSON", flags.request.json);
}

void add_deadline_flag(CLI::App& command, app::AdminRequest& request) {
  app::add_value(command, "--within", "SECONDS",
                 "End the games that still run by then (default: 600)",
                 [&request](const std::string& text) {
                   app::parse_seconds(text);  // The server would take an empty value for none.
                   request.argument = text;
                 });
}

std::filesystem::path data_dir_of(const AdminFlags& flags) {
  if (!flags.data_dir.empty()) return flags.data_dir;
  const char* variable = std::getenv("PACMAN_DATA_DIR");
  if (variable != nullptr && *variable != '\0') return variable;
  return os::data_folder();
}

// A backup is made here, since a server may be allowed to write nowhere but in its own folder.
std::string perform(const std::filesystem::path& data, const app::AdminRequest& request) {
  std::string outcome;
  if (request.command == "backup") {
    server::back_up(data, request.argument);
    outcome = "backed up to " + request.argument;
  } else if (request.command == "restore") {
    outcome = "restored; what it replaced is in " +
              server::restore_backup(request.argument, data).string();
  } else {
    return app::ask_admin(data, request);
  }
  if (!request.json) return outcome + '\n';
  return nlohmann::json{{"result", outcome}}.dump(-1, ' ', false,
                                                  nlohmann::json::error_handler_t::replace) +
         '\n';
}

}  // namespace

void add_admin_command(CLI::App& program) {
  const auto flags = std::make_shared<AdminFlags>();
  CLI::App& admin = app::add_command(program, "admin", "Manages a server on this machine", [flags] {
    std::fputs(perform(data_dir_of(*flags), flags->request).c_str(), stdout);
  });
  add_shared_flags(admin, *flags);

  for (const Action& action : actions) {
    CLI::App& command = app::add_command(admin, action.name, action.help, [flags, &action] {
      flags->request.command = action.name;
      if (!flags->renamed.empty()) flags->request.argument.insert(0, flags->renamed + '\n');
    });
    add_shared_flags(command, *flags);
    if (std::string_view(action.name) == "drain") add_deadline_flag(command, flags->request);
    std::string& argument = flags->request.argument;
    if (std::string_view(action.name) == "rename") {
      app::require(app::add_text(command, "CLIENT", "", client_help, flags->renamed));
      app::require(app::add_text(command, action.argument, "", action.argument_help, argument));
    } else if (action.argument != nullptr) {
      app::require(app::add_words(command, action.argument, action.argument_help, argument));
    }
  }
}

}  // namespace pacman::cli
