#include "protocol/link.hpp"

#include <algorithm>
#include <charconv>

#include <pacman/input_error.hpp>

#include "protocol/crypto.hpp"
#include "protocol/pasted_address.hpp"
#include "protocol/text.hpp"

namespace pacman::protocol {
namespace {

constexpr std::size_t max_host_length = 253;

bool is_alphanumeric(unsigned char letter) {
  return (letter >= '0' && letter <= '9') || (letter >= 'a' && letter <= 'z') ||
         (letter >= 'A' && letter <= 'Z');
}

// Letters of other scripts are for the resolver to judge.
bool may_be_in_host(unsigned char letter) {
  return letter >= 0x80 || is_alphanumeric(letter) ||
         std::string_view(".-_:%").find(static_cast<char>(letter)) != std::string_view::npos;
}

std::string percent_encoded(std::string_view text, std::string_view also_plain) {
  constexpr std::string_view digits = "0123456789ABCDEF";
  std::string encoded;
  for (const char letter : text) {
    const auto byte = static_cast<unsigned char>(letter);
    if (is_alphanumeric(byte) || also_plain.find(letter) != also_plain.npos) {
      encoded += letter;
    } else {
      encoded += {'%', digits[byte / 16], digits[byte % 16]};
    }
  }
  return encoded;
}

std::uint16_t usual_port(bool secure) { return secure ? 443 : 80; }

std::uint16_t parse_port(std::string_view text) {
  std::uint16_t port = 0;
  const char* end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, port);
  if (error != std::errc() || stop != end || port == 0) {
    throw InputError(tr("the port \"{port}\" is not a number from 1 to 65535",
                        printable(text, max_host_length)));
  }
  return port;
}

struct Authority {
  std::string host;
  std::optional<std::uint16_t> port;
};

Authority parse_authority(std::string_view text, std::string_view pasted) {
  std::string_view host = text;
  std::string_view rest;
  if (const std::size_t close = text.find(']'); text.starts_with('[') && close != text.npos) {
    host = text.substr(1, close - 1);
    rest = text.substr(close + 1);
  } else if (std::count(text.begin(), text.end(), ':') == 1) {
    host = text.substr(0, text.find(':'));
    rest = text.substr(host.size());
  }

  const bool broken_v6 = host.find(':') != host.npos && !parse_ip(host.substr(0, host.find('%')));
  if (host.empty() || host.size() > max_host_length || broken_v6 ||
      !std::all_of(host.begin(), host.end(), may_be_in_host) || !(rest.empty() || rest[0] == ':')) {
    throw InputError(tr("\"{text}\" is not an address such as host, host:port or [v6]:port",
                        printable(text.empty() ? pasted : text, max_host_length)));
  }
  if (rest.empty()) return {std::string(host), std::nullopt};
  return {std::string(host), parse_port(rest.substr(1))};
}

// The folder that the page is in, unless the page has a name of its own.
std::string page_path(std::string_view path) {
  if (path.ends_with("/index.html")) path = path.substr(0, path.rfind('/'));
  const bool complete = path.ends_with('/') || path.ends_with(".html");
  return percent_encoded(path, "/%-._~") + (complete ? "" : "/");
}

std::string parse_key(std::string_view text) {
  if (const auto bytes = token_from_hex(text)) return to_hex(*bytes);
  throw InputError(tr("the link's key is cut short or damaged, so copy the whole link again"));
}

std::uint32_t parse_score_id(std::string_view text) {
  std::uint32_t id = 0;
  const char* end = text.data() + text.size();
  if (std::from_chars(text.data(), end, id).ptr == end && id != 0) return id;
  throw InputError(tr("the link's score is not a number from 1 up"));
}

std::string parse_room(std::string_view text) {
  if (auto name = clean_name(text)) return *name;
  throw InputError(
      tr("the link's room must be 1 to {most} characters of UTF-8, not blank and with no control "
         "characters",
         max_name_length));
}

void read_field(std::string_view field, Link& link) {
  const std::string_view name = field.substr(0, field.find('='));
  const std::string value = percent_decoded(field.substr(std::min(name.size() + 1, field.size())));
  const bool is_on = value != "0" && value != "false";
  if (name == "watch") link.watch = is_on;
  if (name == "tv") link.tv = is_on;
  if (name == "daily") link.daily = is_on;
  if (value.empty()) return;
  if (name == "score") link.score = parse_score_id(value);
  if (name == "room") link.room = parse_room(value);
  if (name == "key") link.key = parse_key(value);
  if (name == "udp") link.server.port = parse_port(value);
}

}  // namespace

Link parse_link(std::string_view pasted) {
  if (pasted.size() > max_link_length)
    throw InputError(tr("that is too long for a link or an address"));
  const PastedAddress parts = take_apart(pasted);
  const auto [host, port] = parse_authority(parts.authority, pasted);

  Link link{.server = {host, port.value_or(default_port)}};
  if (parts.scheme == "http" || parts.scheme == "https") {
    const bool secure = parts.scheme == "https";
    link.page = {secure, port.value_or(usual_port(secure)), page_path(parts.path)};
  }
  for (std::string_view rest = parts.fragment; !rest.empty();) {
    const std::string_view field = rest.substr(0, rest.find('&'));
    read_field(field, link);
    rest.remove_prefix(std::min(field.size() + 1, rest.size()));
  }
  return link;
}

std::string to_string(const Link& link) {
  const PageLocation page = link.page.value_or(PageLocation{.port = link.server.port});
  // Browsers drop the usual port from a link, so it cannot stand for the UDP port.
  const bool shows_port = page.port != usual_port(page.secure);

  std::string fields;
  // Chat programs read _, * and ~ as Markdown, and a last dot as the end of the sentence.
  if (!link.room.empty()) fields += "&room=" + percent_encoded(link.room, "-");
  if (!link.key.empty()) fields += "&key=" + link.key;
  if (link.watch) fields += "&watch";
  if (link.tv) fields += "&tv";
  if (link.daily) fields += "&daily";
  if (link.score != 0) fields += "&score=" + std::to_string(link.score);
  if (!shows_port || link.server.port != page.port)
    fields += "&udp=" + std::to_string(link.server.port);
  if (!fields.empty()) fields.front() = '#';
  // The end of a room's name must not pass for the end of the sentence around the link.
  if (!fields.empty() && take_apart("host/" + fields).fragment != fields.substr(1)) fields += '&';

  std::string authority = to_string(HostAndPort{link.server.host, page.port});
  if (!shows_port) authority.erase(authority.rfind(':'));
  return (page.secure ? "https://" : "http://") + authority + page.path + fields;
}

}  // namespace pacman::protocol
