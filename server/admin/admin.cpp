#include "server/admin/admin.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include <pacman/input_error.hpp>

#include "app/flags/flags.hpp"
#include "app/json/room_json.hpp"
#include "app/log/log.hpp"
#include "protocol/text.hpp"
#include "server/admin/ask_loop.hpp"

namespace pacman::server {
namespace {

using Json = nlohmann::ordered_json;

struct Listing {
  std::vector<protocol::RoomSummary> rooms;
  std::vector<ClientListing> clients;
  std::optional<protocol::Duration> drain_time_left;
  std::vector<protocol::Ip> bans;
};

template <typename Question>
auto ask(Host& host, const Question& question) {
  auto answer = ask_loop(host, question);
  if (!answer) throw std::runtime_error("the server's loop did not respond in time");
  return std::move(*answer);
}

template <typename Order>
void order(Host& host, const ClientListing& client, const Order& act) {
  if (!ask(host, [act, number = client.number](Server& server) { return act(server, number); }))
    throw std::runtime_error(client.name + " has already left");
}

std::int64_t whole_seconds(protocol::Duration time) {
  return std::chrono::ceil<std::chrono::seconds>(time).count();
}

std::string describe_ban(const protocol::Ip& ip) {
  return to_string(ip.subscriber()) + (ip.is_v4() ? "" : "/64");
}

// Also takes a ban as `list` shows it.
std::optional<protocol::Ip> parse_ban(std::string_view text) {
  if (text.ends_with("/64")) text.remove_suffix(3);
  return protocol::parse_ip(text);
}

std::string describe_seat(const ClientListing& client) {
  if (client.seat == protocol::unseated) return client.room.empty() ? "-" : "watching";
  return std::to_string(client.seat) + (client.away ? " (away)" : "");
}

std::string as_text(const Listing& listing) {
  constexpr auto room_row = "{:<17} {:<7} {:<7} {:<17} {:<8} {:>7} {:>10}\n";
  std::string text =
      fmt::format(room_row, "ROOM", "MODE", "RULES", "MAZE", "STAGE", "PLAYERS", "SPECTATORS");
  for (const protocol::RoomSummary& room : listing.rooms) {
    text +=
        fmt::format(room_row, room.name, name_of(room.mode), name_of(room.rule_set), room.maze_name,
                    protocol::name_of(room.stage), room.players, room.spectators);
  }

  constexpr auto client_row = "{:<7} {:<17} {:<17} {:<9} {:>7}  {}\n";
  text += '\n' + fmt::format(client_row, "CLIENT", "NAME", "ROOM", "SEAT", "PING", "ADDRESS");
  for (const ClientListing& client : listing.clients) {
    text += fmt::format(client_row, client.number, client.name, client.room, describe_seat(client),
                        fmt::format("{} ms", client.rtt_ms), client.origin());
  }

  if (!listing.bans.empty()) text += "\nBANNED\n";
  for (const protocol::Ip& ip : listing.bans) text += describe_ban(ip) + '\n';
  if (listing.drain_time_left) {
    text += fmt::format("\nThe server is draining, and stops within {} s.\n",
                        whole_seconds(*listing.drain_time_left));
  }
  return text;
}

std::string as_json(const Listing& listing) {
  Json all{{"rooms", Json::array()}, {"clients", Json::array()}, {"bans", Json::array()}};
  for (const protocol::RoomSummary& room : listing.rooms) {
    all["rooms"].push_back(app::json_of(room));
  }
  for (const ClientListing& client : listing.clients) {
    all["clients"].push_back(
        {{"number", client.number},
         {"name", client.name},
         {"address", client.origin()},
         {"room", client.room.empty() ? Json() : Json(client.room)},
         {"seat", client.seat == protocol::unseated ? Json() : Json(client.seat)},
         {"away", client.away},
         {"rtt_ms", client.rtt_ms}});
  }
  for (const protocol::Ip& ip : listing.bans) all["bans"].push_back(describe_ban(ip));
  all["draining"] = listing.drain_time_left.has_value();
  all["drain_seconds_left"] =
      listing.drain_time_left ? Json(whole_seconds(*listing.drain_time_left)) : Json();
  return all.dump() + '\n';
}

std::string logged(std::string outcome) {
  app::log_info("admin: " + outcome);
  return outcome;
}

}  // namespace

Admin::Admin(Host& host, DiskArchive& storage, DatabaseWatcher& watcher)
    : host_(host), storage_(storage), watcher_(watcher) {}

std::string Admin::handle(const app::AdminRequest& request) {
  const auto is = [&](std::string_view command, std::string_view needed = "") {
    if (request.command != command) return false;
    if (needed.empty() == request.argument.empty()) return true;
    throw InputError(needed.empty() ? fmt::format("{} takes no argument", command)
                                    : fmt::format("{} needs {}", command, needed));
  };
  const auto reply = [&](const std::string& outcome) {
    return (request.json ? Json{{"result", outcome}}.dump() : outcome) + '\n';
  };

  const std::string& argument = request.argument;
  if (is("list")) return list(request.json);
  if (is("kick", "a client's number or name")) return reply(logged(kick(argument)));
  if (is("mute", "a client's number or name")) return reply(logged(mute(argument, true)));
  if (is("unmute", "a client's number or name")) return reply(logged(mute(argument, false)));
  if (is("rename", "a client and a name")) return reply(logged(rename(argument)));
  if (is("unscore", "a score's id")) return reply(logged(unscore(argument)));
  if (is("ban", "a client's number or name, or an IP address")) return reply(logged(ban(argument)));
  if (is("unban", "an IP address")) return reply(logged(unban(argument)));
  if (is("announce", "the text to show")) return reply(logged(announce(argument)));
  if (request.command == "drain") return reply(logged(drain(argument)));
  if (is("health")) return health(request.json);
  throw InputError("the server has no command \"" + request.command + "\"");
}

std::string Admin::list(bool json) {
  Listing listing = ask(host_, [](Server& server) {
    return Listing{server.rooms(), server.clients(), server.drain_time_left()};
  });
  listing.bans = storage_.database().bans();
  return json ? as_json(listing) : as_text(listing);
}

std::string Admin::kick(const std::string& who) {
  const ClientListing client = find_client(who);
  order(host_, client, [](Server& server, std::uint32_t number) { return server.kick(number); });
  return fmt::format("kicked {} ({})", client.name, client.origin());
}

std::string Admin::mute(const std::string& who, bool muted) {
  const ClientListing client = find_client(who);
  order(host_, client,
        [muted](Server& server, std::uint32_t number) { return server.set_muted(number, muted); });
  return (muted ? "muted " : "unmuted ") + client.name;
}

// A line break parts the two, since neither can hold one.
std::string Admin::rename(const std::string& who_and_name) {
  const std::size_t end = std::min(who_and_name.find('\n'), who_and_name.size());
  const std::string typed = who_and_name.substr(std::min(end + 1, who_and_name.size()));
  const std::string name =
      protocol::clean_player_name(protocol::require_name(typed, "the new name")).value();
  const ClientListing client = find_client(who_and_name.substr(0, end));
  order(host_, client,
        [name](Server& server, std::uint32_t number) { return server.rename(number, name); });
  return fmt::format("renamed {} to {}", client.name, name);
}

std::string Admin::unscore(const std::string& id) {
  const auto number = static_cast<std::uint32_t>(app::parse_number(id, 1, UINT32_MAX));
  if (!storage_.database().remove_score(number))
    throw std::runtime_error("no score has the id " + id);
  return "struck out score " + id;
}

std::string Admin::ban(const std::string& who) {
  const std::optional<protocol::Ip> given = parse_ban(who);
  const protocol::Ip ip = given ? *given : find_client(who).address.ip;
  try {
    storage_.database().ban(ip);
  } catch (const std::runtime_error& error) {
    watcher_.enforce_bans();
    throw std::runtime_error(logged(
        fmt::format("banned {} only until the server stops, unless it can be saved by then: {}",
                    describe_ban(ip), error.what())));
  }
  watcher_.enforce_bans();
  return "banned " + describe_ban(ip);
}

std::string Admin::unban(const std::string& address) {
  const std::optional<protocol::Ip> ip = parse_ban(address);
  if (!ip) throw InputError("\"" + address + "\" is not an IP address");
  if (!storage_.database().unban(*ip))
    throw std::runtime_error(describe_ban(*ip) + " is not banned");
  watcher_.enforce_bans();
  return "unbanned " + describe_ban(*ip);
}

std::string Admin::announce(const std::string& text) {
  const std::string plain = protocol::require_name(protocol::one_line(text), "the announcement",
                                                   protocol::max_sentence_length);
  host_.post([plain](Server& server) { server.announce(plain); });
  return "announced: " + plain;
}

std::string Admin::drain(const std::string& seconds) {
  std::optional<protocol::Duration> within;
  if (!seconds.empty()) within = app::parse_seconds(seconds);
  const int games = ask(host_, [within](Server& server) {
    const int running = server.census().running_games;
    server.drain(within);
    return running;
  });
  return fmt::format("draining; games still to finish: {}", games);
}

std::string Admin::health(bool json) {
  const std::optional<Vitals> vitals = ask_vitals(host_, storage_);
  const std::string problem(health_problem(vitals));
  if (!vitals || !problem.empty()) throw std::runtime_error(problem);
  return (json ? Json{{"result", "ok"}, {"draining", vitals->draining}}.dump() : "ok") + '\n';
}

// "#4" is always a number, so that nobody can hide behind a name that is someone else's number.
ClientListing Admin::find_client(const std::string& who) {
  std::vector<ClientListing> clients = ask(host_, [](Server& server) { return server.clients(); });
  for (const ClientListing& client : clients) {
    if (fmt::format("#{}", client.number) == who) return client;
  }
  const std::string wanted = protocol::comparable_name(protocol::printable(who));
  std::erase_if(clients, [&](const ClientListing& client) {
    return protocol::comparable_name(client.name) != wanted && std::to_string(client.number) != who;
  });
  if (clients.size() == 1) return clients.front();
  if (clients.empty())
    throw std::runtime_error(fmt::format("no client has the number or name \"{}\"", who));
  throw std::runtime_error(
      fmt::format("\"{}\" is ambiguous: {} clients are called or numbered so; give a number from "
                  "list, as '#{}'",
                  who, clients.size(), clients.front().number));
}

}  // namespace pacman::server
