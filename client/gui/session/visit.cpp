#include "client/gui/session/visit.hpp"

#include <nlohmann/json.hpp>

#include <pacman/mode.hpp>

#include "protocol/text.hpp"

namespace pacman::gui {
namespace {

constexpr int visit_format = 1;

}  // namespace

std::string to_string(const Visit& visit) {
  const nlohmann::ordered_json note = {
      {"format", visit_format}, {"link", to_string(visit.link)}, {"names", visit.names}};
  return note.dump() + '\n';
}

std::optional<Visit> parse_visit(const std::string& text) try {
  if (text.empty()) return std::nullopt;
  const auto note = nlohmann::ordered_json::parse(text);
  if (note.at("format") != visit_format) return std::nullopt;
  Visit visit{protocol::parse_link(note.at("link").get<std::string>()), {}};
  for (const auto& name : note.at("names"))
    visit.names.push_back(protocol::require_name(name.get<std::string>(), "A name"));
  if (visit.names.empty() || visit.names.size() > max_seats) return std::nullopt;
  return visit;
} catch (const std::exception&) {
  return std::nullopt;
}

}  // namespace pacman::gui
