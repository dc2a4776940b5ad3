#include "server/ops/settings.hpp"

#include <pacman/input_error.hpp>

#include "app/flags/game_settings.hpp"
#include "os/user.hpp"
#include "protocol/text.hpp"
#include "server/web/origins.hpp"

namespace pacman::server {
namespace {

constexpr std::uint64_t megabyte = 1'000'000;
constexpr int million = 1'000'000;

protocol::Ip parse_own_ip(const std::string& text) {
  if (const auto ip = protocol::parse_ip(text)) return *ip;
  throw InputError("\"" + text + "\" is not an IP address such as 127.0.0.1 or ::1");
}

std::string parse_server_name(const std::string& text) {
  return protocol::require_name(text, "the name", protocol::max_server_name_length);
}

std::string parse_welcome(const std::string& text) {
  if (text.empty()) return text;
  return protocol::require_name(protocol::one_line(text), "the welcome",
                                protocol::max_sentence_length);
}

std::string parse_password(const std::string& text) {
  if (text.size() <= protocol::max_password_bytes && protocol::printable(text) == text) return text;
  throw InputError("a password is UTF-8 text of at most " +
                   std::to_string(protocol::max_password_bytes) +
                   " bytes, with no control characters");
}

protocol::Link parse_public_url(const std::string& text) {
  protocol::Link link = protocol::parse_link(text);
  if (link.page && text.find('#') == std::string::npos) return link;
  throw InputError("\"" + text + "\" is not a URL such as https://example.org/pacman/, with no #");
}

app::LogFormat parse_log_format(const std::string& text) {
  const std::string word = protocol::comparable_name(text);
  if (word == "text") return app::LogFormat::timed;
  if (word == "json") return app::LogFormat::json;
  throw InputError("\"" + text + "\" is not text or json");
}

app::Value megabytes_value(std::uint64_t& bytes, std::uint64_t least, std::uint64_t most) {
  return app::number_value(least, most,
                           [&bytes](std::uint64_t count) { bytes = count * megabyte; });
}

std::string up_to(std::size_t most, const std::string& unit) {
  return "up to " + std::to_string(most) + " " + unit;
}

std::string on_or_off(bool on) { return on ? "on" : "off"; }

}  // namespace

std::vector<app::Setting> settings_table(ServerSettings& settings) {
  using app::number_value, app::on_or_off_value, app::parsed_value, app::text_value, std::to_string;
  Config& server = settings.server;
  AccessSettings& access = settings.access;
  StorageOptions& storage = settings.storage;
  MonitoringOptions& monitoring = settings.monitoring;
  // A window that hosts has no settings, and runs with these.
  const ServerSettings usual;

  // clang-format off
  std::vector<app::Setting> table{
      // Name, value and range,
      // default, help.
      {"name", parsed_value(server.name, parse_server_name, "TEXT",
                            up_to(protocol::max_server_name_length, "characters")),
       usual.server.name, "The name that players see"},
      {"welcome", parsed_value(server.welcome, parse_welcome, "TEXT",
                               up_to(protocol::max_sentence_length, "characters")),
       "", "Text for the front door. If unset, there is none"},
      {"password", parsed_value(server.password, parse_password, "TEXT",
                                up_to(protocol::max_password_bytes, "bytes")),
       "", "Needed for everything but a status query. If unset, anyone may join"},
      {"chat", on_or_off_value(server.chat),
       on_or_off(usual.server.chat), "Let people in a room chat and send quick phrases"},
      {"blocked-words", text_value(settings.blocked_words_file, "FILE"),
       "", "A file of words that names, rooms and chat may not hold. If unset, none"},
      {"port", number_value(settings.port, 0, UINT16_MAX),
       to_string(protocol::default_port), "The UDP port; 0 takes any free one"},
      {"bind", parsed_value(settings.bind, parse_own_ip, "IP"),
       "", "The address to listen on. If unset, all of them, IPv4 and IPv6"},

      {"web-port", number_value(access.web_port, 0, UINT16_MAX),
       "", "The TCP port for browsers; 0 takes any free one. If unset, there is none"},
      {"web-root", text_value(access.web_root, "DIR"),
       "", "The folder of the page. If unset, the one that came with the server"},
      {"web-proxies", parsed_value(access.web_proxies, parse_ip_ranges, "IP,IP/BITS"),
       "", "The proxies whose X-Forwarded-For is believed. If unset, none"},
      {"web-origins", parsed_value(access.web_origins, parse_origins, "URL,URL"),
       "", "Other origins whose pages may connect. If unset, none"},
      {"data-channels", on_or_off_value(access.data_channels),
       on_or_off(usual.access.data_channels), "Let browsers move from TCP to the UDP port, by WebRTC"},
      {"public-url", parsed_value(access.public_url, parse_public_url, "URL"),
       "", "Where friends find the page, for the link. If unset, this machine's address"},
      {"public-port", number_value(access.public_port, 1, UINT16_MAX),
       "", "The UDP port that friends dial, if a router or a container changes it"},
      {"open-port", on_or_off_value(access.open_port),
       on_or_off(usual.access.open_port), "Ask the home router to forward the ports, by UPnP or NAT-PMP"},

      {"max-rooms", number_value(server.max_rooms, 1, million),
       to_string(usual.server.max_rooms), "The most rooms, the default one included"},
      {"max-clients", number_value(server.max_clients, 1, million),
       to_string(usual.server.max_clients), "The most players and spectators together"},
      {"max-per-address", number_value(server.max_per_address, 0, million),
       to_string(usual.server.max_per_address), "The most clients from one address; 0 is no limit"},

      {"data-dir", text_value(settings.data_dir, "DIR"),
       "", "Holds the key, scores, bans, rooms and replays. If unset, " + os::describe_data_folder()},
      {"bot-scores", on_or_off_value(server.bot_scores),
       on_or_off(usual.server.bot_scores), "Let programs earn high scores, in tables of their own"},
      {"replays", on_or_off_value(storage.record_replays),
       on_or_off(usual.storage.record_replays), "Record every game"},
      {"replay-quota-mb", megabytes_value(storage.replay_quota_bytes, 1, million),
       to_string(usual.storage.replay_quota_bytes / megabyte), "Megabytes of disk for replays"},

      {"metrics-port", number_value(monitoring.metrics_port, 0, UINT16_MAX),
       "", "The TCP port for /metrics and /healthz; 0 takes any free one. If unset, they are off"},
      {"metrics-bind", parsed_value(monitoring.metrics_bind, parse_own_ip, "IP"),
       "127.0.0.1", "The address for /metrics and /healthz"},
      {"log-format", parsed_value(settings.log_format, parse_log_format, "text|json"),
       "text", "How log lines look"},

      {"seconds", parsed_value(settings.lifetime, app::parse_seconds, "N",
                               "0 to " + to_string(app::max_seconds)),
       "", "Stop cleanly after this many seconds. If unset, run until told to stop"},
      {"config", text_value(settings.config_file, "FILE"),
       "", "A file of \"key = value\" lines"},
  };
  // clang-format on

  const std::vector<app::Setting> default_room = app::game_settings(server.default_game);
  table.insert(table.end(), default_room.begin(), default_room.end());
  return table;
}

}  // namespace pacman::server
