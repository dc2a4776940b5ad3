#include "client/cli/query_commands.hpp"

#include <fmt/core.h>

#include <memory>
#include <nlohmann/json.hpp>
#include <stdexcept>

#include "app/json/room_json.hpp"
#include "app/log/log.hpp"
#include "client/cli/endings.hpp"
#include "client/cli/offline/output.hpp"
#include "client/net/connection.hpp"
#include "client/net/discovery.hpp"
#include "client/net/join_flags.hpp"

namespace pacman::cli {
namespace {

using namespace std::chrono_literals;
using Json = nlohmann::ordered_json;
using Clock = std::chrono::steady_clock;

struct QueryFlags {
  client::JoinFlags server;
  bool json = false;

  protocol::HostAndPort address() const {
    return server.address.value_or(protocol::HostAndPort{"localhost"});
  }
};

void show_status(const QueryFlags& flags) {
  client::ServerFinder finder;
  finder.ask(flags.address());
  for (const auto deadline = Clock::now() + 2s; finder.found().empty(); finder.update()) {
    if (const auto& problem = finder.problem()) throw std::runtime_error(*problem);
    if (Clock::now() > deadline)
      throw std::runtime_error(client::no_answer_sentence(to_string(flags.address())));
    finder.wait(2ms);
  }
  const client::FoundServer& found = finder.found().front();
  const protocol::ServerStatus& status = found.status;
  print_line(
      flags.json
          ? Json{{"name", status.name},
                 {"version", status.version},
                 {"rooms", status.rooms},
                 {"players", status.players},
                 {"spectators", status.spectators},
                 {"needs_password", status.needs_password}}
                .dump()
          : fmt::format("{} (version {}{}), {:.0f} ms away\nrooms: {}, players: {}, spectators: {}",
                        status.name, status.version,
                        status.needs_password ? ", needs a password" : "", found.ping_ms,
                        status.rooms, status.players, status.spectators));
  flush_output();
}

template <typename Item>
using Listing = const std::optional<std::vector<Item>>& (client::Session::*)() const;

template <typename Item>
std::vector<Item> fetch(const QueryFlags& flags, void (client::Session::*refresh)(),
                        Listing<Item> listing) {
  client::SessionOptions options = flags.server.session;
  options.name = "Visitor";
  options.takes_back_seat = false;
  client::Connection connection(flags.address(), options, flags.server.state_folder());
  client::Session& session = connection.session();
  (session.*refresh)();
  for (;; connection.wait(5ms)) {
    connection.update();
    while (const auto notice = session.take_notice()) app::log_warning(*notice);
    if (const auto& items = (session.*listing)()) return *items;
    if (session.status() == client::Status::ended)
      throw std::runtime_error(explain_ending(session));
  }
}

void show_rooms(const QueryFlags& flags) {
  for (const auto& room : fetch(flags, &client::Session::refresh_rooms, &client::Session::rooms)) {
    print_line(
        flags.json
            ? app::json_of(room).dump()
            : fmt::format("{:16}  {:6}  {} rules, {} maze, {}, {} of {} seats taken, {} watching",
                          room.name, name_of(room.mode), name_of(room.rule_set), room.maze_name,
                          name_of(room.stage), room.players, seat_count(room.mode),
                          room.spectators));
  }
  flush_output();
}

bool share_a_table(const protocol::HighScore& one, const protocol::HighScore& other) {
  return one.mode == other.mode && one.rule_set == other.rule_set &&
         one.maze_hash == other.maze_hash;
}

void show_scores(const QueryFlags& flags) {
  const auto scores = fetch(flags, &client::Session::refresh_scores, &client::Session::scores);
  if (scores.empty() && !flags.json) print_line("No high scores yet.");
  int rank = 0;
  for (std::size_t index = 0; index < scores.size(); ++index) {
    const protocol::HighScore& score = scores[index];
    rank = index > 0 && share_a_table(scores[index - 1], score) ? rank + 1 : 1;
    if (flags.json) {
      print_line(Json{{"name", score.name},
                      {"score", score.score},
                      {"level", score.level},
                      {"rules", name_of(score.rule_set)},
                      {"mode", name_of(score.mode)},
                      {"maze", score.maze_name}}
                     .dump());
      continue;
    }
    if (rank == 1) {
      print_line(fmt::format("{}{}, {} rules, {} maze", index > 0 ? "\n" : "", name_of(score.mode),
                             name_of(score.rule_set), score.maze_name));
    }
    print_line(
        fmt::format("{:4}. {:8}  level {:<3}  {}", rank, score.score, score.level, score.name));
  }
  flush_output();
}

CLI::App& add_query(CLI::App& program, const std::string& name, const std::string& help,
                    const std::shared_ptr<QueryFlags>& flags, void (*show)(const QueryFlags&)) {
  CLI::App& command = app::add_command(program, name, help, [flags, show] { show(*flags); });
  app::add_switch(command, "--json", "Print JSON, one object a line", flags->json);
  return command;
}

}  // namespace

void add_query_commands(CLI::App& program) {
  const auto flags = std::make_shared<QueryFlags>();
  client::add_address(
      add_query(program, "status", "Ask a server how it is (default: the one on this machine)",
                flags, show_status),
      flags->server);
  app::require(client::add_server_flags(
      add_query(program, "rooms", "List a server's rooms", flags, show_rooms), flags->server));
  app::require(client::add_server_flags(
      add_query(program, "scores", "List a server's high scores", flags, show_scores),
      flags->server));
}

}  // namespace pacman::cli
