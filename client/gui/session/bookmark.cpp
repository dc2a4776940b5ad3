#include "client/gui/session/bookmark.hpp"

#include <nlohmann/json.hpp>

#include <pacman/mode.hpp>

#include "protocol/text.hpp"

namespace pacman::gui {
namespace {

constexpr int bookmark_format = 1;

}  // namespace

std::string to_string(const Bookmark& bookmark) {
  const nlohmann::ordered_json note = {
      {"format", bookmark_format}, {"link", to_string(bookmark.link)}, {"names", bookmark.names}};
  return note.dump() + '\n';
}

std::optional<Bookmark> parse_bookmark(const std::string& text) try {
  if (text.empty()) return std::nullopt;
  const auto note = nlohmann::ordered_json::parse(text);
  if (note.at("format") != bookmark_format) return std::nullopt;
  Bookmark bookmark{protocol::parse_link(note.at("link").get<std::string>()), {}};
  for (const auto& name : note.at("names"))
    bookmark.names.push_back(protocol::require_name(name.get<std::string>(), "A name"));
  if (bookmark.names.empty() || bookmark.names.size() > max_seats) return std::nullopt;
  return bookmark;
} catch (const std::exception&) {
  return std::nullopt;
}

}  // namespace pacman::gui
