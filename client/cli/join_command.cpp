#include "client/cli/join_command.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <climits>
#include <map>
#include <memory>
#include <stdexcept>

#include <pacman/agents/options.hpp>
#include <pacman/input_error.hpp>
#include <pacman/names.hpp>

#include "app/files/game_files.hpp"
#include "app/flags/game_flags.hpp"
#include "app/log/log.hpp"
#include "client/cli/client_pool.hpp"
#include "client/cli/endings.hpp"
#include "client/cli/line_protocol.hpp"
#include "client/cli/offline/output.hpp"
#include "client/cli/offline/trace.hpp"
#include "client/cli/replay_keeper.hpp"
#include "client/net/file_keyring.hpp"
#include "client/net/join_flags.hpp"
#include "client/net/udp_network.hpp"
#include "os/signals.hpp"
#include "protocol/sentences.hpp"
#include "protocol/text.hpp"

namespace pacman::cli {
namespace {

using namespace std::chrono_literals;
using client::Status;
using Clock = std::chrono::steady_clock;

// For the last turns to be acknowledged, so that the count of those on time is whole.
constexpr auto longest_wait_for_turns = 500ms;
constexpr auto longest_wait_for_score = 2s;
constexpr auto longest_wait_for_replay = 60s;
constexpr int most_clients = 50'000;

struct Flags {
  client::JoinFlags join;
  std::optional<BotKind> bot;
  std::string inputs;
  std::optional<std::string> record;
  std::optional<agents::Observation> agent;
  int ticks_per_step = agents::Options{}.ticks_per_step;
  std::optional<protocol::Duration> seconds;
  int games = 0;
  int clients = 0;  // 0 is one that is not part of a load.
  int rooms = 0;    // 0 leaves them all in the room that is named.
  bool trace = false;
  bool json = false;

  protocol::HostAndPort server() const { return join.address.value_or(protocol::HostAndPort{}); }
};

void print_results(const client::RoomView& room) {
  print_line(fmt::format("Game over on level {}.", room.results.level));
  for (const protocol::Standing& standing : room.results.standings) {
    print_line(fmt::format("{:8}  {}{}", standing.score,
                           standing.name.empty() ? "(bot)" : standing.name,
                           standing.won ? " wins" : ""));
  }
  flush_output();
}

std::unique_ptr<HeadlessClient> make_client(client::Network& network, const Flags& flags,
                                            const std::vector<ScriptedTurn>& script,
                                            std::size_t index) {
  const bool is_load = flags.clients > 1;
  client::SessionOptions options = flags.join.session;
  client::RoomRequest room = flags.join.room;
  options.always_ready = true;
  options.bot = flags.bot || flags.agent || !flags.inputs.empty() || is_load;
  options.fetches_replays = flags.record.has_value();
  options.name = flags.join.name.value_or(options.name);
  if (is_load) options.name = protocol::numbered_name(options.name, ' ', index + 1);
  // The default room has a game of its own, so a load that names no room makes its own.
  if (flags.rooms > 1 || (flags.rooms == 1 && room.name.empty())) {
    room.name = protocol::numbered_name(room.name.empty() ? "load" : room.name, '-',
                                        index * flags.rooms / std::max(flags.clients, 1) + 1);
  }
  // A script names its room, and a link leads to one that somebody else made.
  room.reopens = !flags.join.link || flags.join.link->key.empty();
  options.room = room;

  const std::uint64_t seed =
      room.game.seed.value_or(protocol::random_value<std::uint64_t>()) + index;
  // A load takes nobody's seat, but its password is owed the same check of the server's key.
  options.is_remembered = !is_load;
  const protocol::HostAndPort server = flags.server();
  auto made = std::make_unique<HeadlessClient>(
      options,
      client::Endpoint{server.host, network.connect(server),
                       std::make_shared<client::FileKeyring>(flags.join.state_folder(), server)},
      flags.inputs.empty() ? client::Autopilot(flags.bot.value_or(BotKind::idle), seed)
                           : client::Autopilot(script));
  if (index == 0 && flags.trace) {
    made->on_snapshot = [](const GameState& state) {
      print_line(trace_line(state));
      flush_output();
    };
  }
  if (!is_load && !flags.json && !flags.trace) made->on_results = print_results;
  return made;
}

// Tells the person at the terminal what happens to the first client.
class ProgressLog {
 public:
  void follow(client::Session& session) {
    while (const auto notice = session.take_notice()) app::log_info(notice->english());
    while (const auto line = session.take_announcement()) app::log_info(line->english());
    while (const auto line = session.take_chat()) {
      if (protocol::is_spoken(*line))
        app::log_info(
            fmt::format("\"{}\" says: {}", line->name, protocol::sentence_of(*line).english()));
    }
    const Status status = session.view().status;
    if (status == Status::reconnecting && status_ == Status::connected)
      app::log_warning("The server is silent; reconnecting.");
    if (status == Status::connected && status_ == Status::reconnecting)
      app::log_info("Connected again.");
    status_ = status;

    const client::RoomView* room = session.view().room;
    if (room == nullptr) return;
    const protocol::Player* own = room->player(room->you);
    const int seat = own != nullptr ? own->seat : protocol::unseated;
    if (std::exchange(seat_, seat) == seat) return;
    app::log_info(fmt::format("{} room \"{}\" of \"{}\"{}.",
                              seat_ == protocol::unseated ? "Watching" : "Playing in",
                              room->info.name, session.view().server.server_name,
                              seat_ != protocol::unseated ? fmt::format(", in seat {}", seat)
                              : room->wants_seat          ? " until a seat is free"
                                                          : ""));
  }

 private:
  Status status_ = Status::connecting;
  std::optional<int> seat_;
};

// Updates the clients until `is_done` holds for all that are connected, or the time is up.
template <typename Test>
void linger(ClientPool& pool, protocol::Duration at_most, Test is_done) {
  const auto is_settled = [&](const auto& each) {
    return each->session().view().status != Status::connected || is_done(*each);
  };
  const auto deadline = Clock::now() + at_most;
  while (!std::all_of(pool.clients().begin(), pool.clients().end(), is_settled) &&
         Clock::now() < deadline) {
    pool.update();
  }
}

void play(const Flags& flags, ClientPool& pool, std::optional<ReplayKeeper>& keeper) {
  const auto is_done = [&](const auto& each) {
    return (flags.games > 0 && each->games_finished() >= flags.games) ||
           each->session().view().status == Status::ended;
  };
  ProgressLog progress;
  std::optional<LineProtocol> agent;
  if (flags.agent) agent.emplace(*flags.agent, flags.ticks_per_step);
  const protocol::Time started = Clock::now();
  do {
    pool.update();
    progress.follow(pool.clients().front()->session());
    if (keeper) keeper->follow(pool.clients().front()->session());
    if (agent) agent->steer(pool.clients().front()->session());
    if (agent && agent->has_ended()) break;
  } while (
      !os::stop_requested() && !(flags.seconds && Clock::now() - started >= *flags.seconds) &&
      !(pool.is_complete() && std::all_of(pool.clients().begin(), pool.clients().end(), is_done)));

  pool.close();
  for (const auto& each : pool.clients()) each->stop_steering();
  linger(pool, longest_wait_for_turns, [](HeadlessClient& each) {
    return each.was_in_a_room() && !each.session().view().has_unconfirmed_turns;
  });
}

// Pac-Man eats on while a goodbye travels, so only a client that stays to see its seat go knows
// the score that the server recorded. Returns the sum of the scores.
std::uint64_t give_up_seats(ClientPool& pool) {
  for (const auto& each : pool.clients()) each->give_up_seat();
  linger(pool, longest_wait_for_score,
         [](HeadlessClient& each) { return !each.session().best_score().is_open(); });
  std::uint64_t sum = 0;
  for (const auto& each : pool.clients()) sum += each->session().best_score().value();
  return sum;
}

struct Totals {
  client::NetworkFigures figures;
  std::uint64_t score = 0;
  int connected = 0;
  int played = 0;
  int fewest_played = INT_MAX;
  std::map<std::string, int> endings;
};

Totals add_up(const Flags& flags, const ClientPool& pool) {
  Totals totals;
  int measured = 0;
  for (const auto& each : pool.clients()) {
    const client::Session& session = each->session();
    const client::NetworkFigures figures = session.view().figures;
    totals.played += each->games_played();
    totals.fewest_played = std::min(totals.fewest_played, each->games_played());
    totals.figures.snapshots += figures.snapshots;
    totals.figures.bytes_received += figures.bytes_received;
    totals.figures.turns_sent += figures.turns_sent;
    totals.figures.turns_on_time += figures.turns_on_time;
    totals.figures.corrections += figures.corrections;
    if (figures.rtt_ms > 0)
      totals.figures.rtt_ms += (figures.rtt_ms - totals.figures.rtt_ms) / ++measured;

    const bool ended = session.view().status == Status::ended;
    if (ended) ++totals.endings[explain_ending(session)];
    if (session.view().status == Status::connecting && !os::stop_requested()) {
      ++totals.endings[client::no_answer(to_string(flags.server())).sentence.english()];
    }
    // A server or an evening that stops in good order ends a session, and is no failure of it.
    const bool stayed = each->was_in_a_room() && (!ended || is_orderly(session.view().ending));
    totals.connected += stayed ? 1 : 0;
  }
  return totals;
}

void print_totals(const Flags& flags, const Totals& totals) {
  const client::NetworkFigures& sum = totals.figures;
  if (flags.json || flags.trace) {
    print_line(fmt::format(
        R"({{"snapshots":{},"bytes_received":{},"turns_sent":{},"turns_on_time":{},"corrections":{},"rtt_ms":{:.2f},"score":{},"played":{}{}}})",
        sum.snapshots, sum.bytes_received, sum.turns_sent, sum.turns_on_time, sum.corrections,
        sum.rtt_ms, totals.score, totals.played,
        flags.clients > 0 ? fmt::format(R"(,"connected":{},"fewest_played":{})", totals.connected,
                                        totals.fewest_played)
                          : ""));
  } else {
    if (flags.clients > 0)
      print_line(fmt::format("{} of {} clients connected.", totals.connected, flags.clients));
    print_line(
        fmt::format("Score {}. {} snapshots in {} bytes, {} of {} turns on time, {} corrections, "
                    "{:.1f} ms round trip.",
                    totals.score, sum.snapshots, sum.bytes_received, sum.turns_on_time,
                    sum.turns_sent, sum.corrections, sum.rtt_ms));
  }
  flush_output();
}

void join(const Flags& flags) {
  app::require_builtin_maze(flags.join.room.game);
  if (flags.rooms > std::max(flags.clients, 1))
    throw InputError("--rooms cannot be more than --clients");
  const auto script =
      flags.inputs.empty() ? std::vector<ScriptedTurn>() : app::load_script(flags.inputs);
  std::optional<ReplayKeeper> keeper;
  if (flags.record) keeper.emplace(*flags.record, flags.inputs);
  os::catch_stop_signals();
  // A closed pipe is then an error like another, and the server still hears our goodbye.
  os::ignore_write_signals();

  client::UdpNetwork network;
  ClientPool pool(std::max(flags.clients, 1),
                  [&](std::size_t index) { return make_client(network, flags, script, index); });
  play(flags, pool, keeper);

  Totals totals = add_up(flags, pool);
  totals.score = give_up_seats(pool);
  if (keeper) {
    linger(pool, longest_wait_for_replay,
           [](HeadlessClient& each) { return !ReplayKeeper::is_expecting(each.session()); });
    keeper->follow(pool.clients().front()->session());
  }
  if (totals.connected > 0 || flags.clients > 0 || pool.clients().front()->was_in_a_room())
    print_totals(flags, totals);
  const auto failure = totals.connected == 0 && !totals.endings.empty()
                           ? totals.endings.extract(totals.endings.begin()).key()
                           : "";
  for (const auto& [sentence, count] : totals.endings) {
    app::log_warning(flags.clients > 1 ? fmt::format("{} of the clients: {}", count, sentence)
                                       : sentence);
  }
  if (!failure.empty()) throw std::runtime_error(failure);
  if (keeper) keeper->require_saved();
}

}  // namespace

void add_join_command(CLI::App& program) {
  const auto flags = std::make_shared<Flags>();
  CLI::App& command =
      app::add_command(program, "join", "Play or watch on a server", [flags] { join(*flags); });
  app::require(client::add_server_flags(command, flags->join));
  client::add_player_flags(command, flags->join);
  const auto take_agent = [flags](const std::string& text) {
    flags->agent = observation_named(text);
    flags->json = true;
  };
  CLI::Option* bot = app::add_bot_flag(command, "Who steers (default: idle)",
                                       [flags](BotKind kind) { flags->bot = kind; });
  CLI::Option* inputs = app::add_text(
      command, "--inputs", "FILE", "Press the turns in this file, each at its tick", flags->inputs);
  CLI::Option* agent =
      app::add_value(command, "--agent", "features|vector|planes|rgb|gray",
                     "Print this observation for each step, and read the action", take_agent);
  app::exclude(bot, inputs);
  app::exclude(agent, bot);
  app::exclude(agent, inputs);
  app::add_number(command, "--ticks-per-step", "Ticks between an agent's steps (default: 8)",
                  flags->ticks_per_step, 1, agents::max_ticks_per_step);
  app::add_seconds(command, flags->seconds);
  app::add_number(command, "--games", "Leave after this many games", flags->games, 1, 1'000'000);
  CLI::Option* clients = app::add_number(
      command, "--clients", "Connect this many clients, for load", flags->clients, 1, most_clients);
  app::exclude(agent, clients);
  app::exclude(
      app::add_value(command, "--record", "FILE", "Save the replay of the last game that ends",
                     [flags](const std::string& path) { flags->record = path; }),
      clients);
  app::add_number(command, "--rooms", "Spread them over this many rooms", flags->rooms, 1,
                  most_clients);
  app::add_switch(command, "--trace", "Print each snapshot as JSON", flags->trace);
  app::add_switch(command, "--json", "Print JSON, one object a line", flags->json);
}

}  // namespace pacman::cli
