#include "client/cli/query_commands.hpp"

#include <fmt/chrono.h>
#include <fmt/format.h>

#include <algorithm>
#include <memory>
#include <nlohmann/json.hpp>
#include <stdexcept>
#include <thread>

#include "app/files/files.hpp"
#include "app/json/room_json.hpp"
#include "app/log/log.hpp"
#include "client/cli/endings.hpp"
#include "client/cli/offline/output.hpp"
#include "client/core/server_finder.hpp"
#include "client/core/session.hpp"
#include "client/net/file_keyring.hpp"
#include "client/net/join_flags.hpp"
#include "client/net/udp_network.hpp"
#include "os/file.hpp"
#include "protocol/score_book.hpp"
#include "protocol/sentences.hpp"

namespace pacman::cli {
namespace {

using namespace std::chrono_literals;
using Json = nlohmann::ordered_json;

struct QueryFlags {
  client::JoinFlags server;
  bool json = false;
  std::uint32_t score = 0;
  std::string out;

  protocol::HostAndPort address() const {
    return server.address.value_or(protocol::HostAndPort{"localhost"});
  }
};

client::FoundServer ask_status(const protocol::HostAndPort& server) {
  client::UdpNetwork network;
  client::ServerFinder finder(network);
  finder.ask(server);
  for (client::WaitTimer timer;; std::this_thread::sleep_for(1ms)) {
    finder.update();
    if (!finder.found().empty()) return finder.found().front();
    if (const auto& problem = finder.problem()) throw std::runtime_error(problem->english());
    if (timer.waited(network.now()) > 2s)
      throw std::runtime_error(client::no_answer(to_string(server)).sentence.english());
  }
}

void show_status(const QueryFlags& flags) {
  const client::FoundServer found = ask_status(flags.address());
  const protocol::ServerStatus& status = found.status;
  print_line(
      flags.json
          ? Json{{"name", status.server_name},
                 {"version", status.version},
                 {"rooms", status.rooms},
                 {"players", status.players},
                 {"spectators", status.spectators},
                 {"needs_password", status.needs_password},
                 {"draining", status.draining}}
                .dump()
          : fmt::format(
                "{} (version {}{}), {:.0f} ms away\nrooms: {}, players: {}, spectators: {}{}",
                status.server_name, status.version,
                status.needs_password ? ", needs a password" : "", found.ping_ms, status.rooms,
                status.players, status.spectators,
                status.draining
                    ? "\nIt is draining: it admits nobody new, and stops when its games end."
                    : ""));
  flush_output();
}

// Logs in and makes the request. `listing` picks its answer out of the session.
template <typename Listing>
auto fetch(const QueryFlags& flags, const protocol::Request& request, Listing listing) {
  client::SessionOptions options = flags.server.session;
  options.name = "Visitor";
  options.is_remembered = false;
  const protocol::HostAndPort server = flags.address();
  client::UdpNetwork network;
  client::Session session(
      options, {server.host, network.connect(server),
                std::make_shared<client::FileKeyring>(flags.server.state_folder(), server)});
  session.request(request);
  for (;; session.wait(5ms)) {
    session.update(network.now());
    while (const auto notice = session.take_notice()) app::log_warning(notice->english());
    while (const auto line = session.take_announcement()) app::log_warning(line->english());
    if (const auto items = listing(session)) return *items;
    if (const auto refusal = session.take_refusal())
      throw std::runtime_error(protocol::sentence_of(*refusal).english());
    if (session.view().status == client::Status::ended)
      throw std::runtime_error(explain_ending(session));
  }
}

void show_rooms(const QueryFlags& flags) {
  const auto rooms = fetch(flags, protocol::ListRooms{},
                           [](client::Session& session) { return session.view().rooms; });
  for (const protocol::RoomSummary& room : rooms) {
    print_line(flags.json
                   ? app::json_of(room).dump()
                   : fmt::format("{:16}  {:8}  {} rules, {} maze, {}, {} playing, {} watching",
                                 room.name, name_of(room.mode), name_of(room.rule_set),
                                 room.maze_name, protocol::name_of(room.stage), room.players,
                                 room.spectators));
  }
  flush_output();
}

// The time is the server's word, and gmtime refuses an absurd one.
std::tm date_of(const protocol::HighScore& score) {
  return fmt::gmtime(static_cast<std::time_t>(std::clamp<std::int64_t>(score.time, 0, UINT32_MAX)));
}

void show_scores(const QueryFlags& flags) {
  const auto scores = fetch(flags, protocol::ListScores{},
                            [](client::Session& session) { return session.view().scores; });
  if (scores.empty() && !flags.json) print_line("No high scores yet.");
  int rank = 0;
  for (std::size_t index = 0; index < scores.size(); ++index) {
    const protocol::HighScore& score = scores[index];
    rank = index > 0 && protocol::table_of(scores[index - 1]) == protocol::table_of(score)
               ? rank + 1
               : 1;
    if (flags.json) {
      print_line(Json{{"name", score.name},
                      {"score", score.score},
                      {"level", score.level},
                      {"rules", name_of(score.rule_set)},
                      {"mode", name_of(score.mode)},
                      {"maze", score.maze_name},
                      {"id", score.id},
                      {"time", score.time},
                      {"players", score.players},
                      {"bot", score.bot}}
                     .dump());
      continue;
    }
    if (rank == 1) {
      print_line(fmt::format("{}{}, {} rules, {} maze, {}{}", index > 0 ? "\n" : "",
                             name_of(score.mode), name_of(score.rule_set), score.maze_name,
                             score.players > 1 ? "teams" : "solo", score.bot ? ", programs" : ""));
    }
    print_line(fmt::format("{:4}. {:8}  level {:<3}  {:%Y-%m-%d}  {}", rank, score.score,
                           score.level, date_of(score), score.name));
  }
  flush_output();
}

void save_replay(const QueryFlags& flags) {
  app::require_separate_output(flags.out, {});
  const protocol::ReplayFile file =
      fetch(flags, protocol::GetScoreReplay{.id = flags.score},
            [](client::Session& session) { return session.take_score_replay(); });
  os::replace_file(flags.out, std::string(file.bytes.begin(), file.bytes.end()));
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
  CLI::App& replay = app::add_command(program, "replay", "Fetch the replay of a high score",
                                      [flags] { save_replay(*flags); });
  app::require(client::add_server_flags(replay, flags->server));
  app::require(app::add_number(replay, "ID", "The score's id, from scores --json", flags->score, 1,
                               UINT32_MAX));
  app::require(app::add_text(replay, "--out", "FILE", "Where to save it", flags->out));
}

}  // namespace pacman::cli
