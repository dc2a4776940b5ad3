#include "protocol/sharing/reading/sealed_link.hpp"

#include <algorithm>
#include <cctype>

#include "protocol/game/replay.hpp"

namespace pacman::protocol {
namespace {

constexpr std::size_t check_digits = 8;

bool is_sealed(std::string_view link, const LinkCoding& coding) {
  return link.size() > check_digits &&
         link.ends_with(coding.check_of(link.substr(0, link.size() - check_digits)));
}

// Without the end of the sentence that it stands in.
std::string trimmed(const std::string& link) {
  return link.substr(0, link.find_last_not_of(".-") + 1);
}

}  // namespace

std::string LinkCoding::check_of(std::string_view text) const {
  return hash_in_hex(text).substr(0, check_digits);
}

std::string_view link_in(std::string_view text) {
  return text.substr(std::min({text.find(replay_field), text.find(maze_field), text.size()}));
}

void refuse_damaged_link() {
  throw InputError(tr("That link is cut short or damaged. Copy the whole link again."));
}

packing::Buffer unsealed(std::string_view field, std::string_view text, const LinkCoding& coding) {
  const auto is_data = [](char mark) {
    return std::isalnum(static_cast<unsigned char>(mark)) != 0 || mark == '-' || mark == '.';
  };
  std::string link(field);
  constexpr int most_breaks = 2000;
  int breaks = 0;
  for (const char mark : text.substr(field.size())) {
    const bool is_break = mark == '\r' || mark == '\n';
    if (!is_data(mark) && !is_break && mark != '\\') break;
    if (is_break && (++breaks > most_breaks || is_sealed(trimmed(link), coding))) break;
    if (is_data(mark)) link += mark;
    if (link.size() > longest_shared_link) throw InputError(tr("That is too long for a link."));
  }
  link = trimmed(link);
  if (link.size() <= field.size() + check_digits) refuse_damaged_link();
  if (const char its = link[field.size()]; its > link_version && its <= '9')
    throw UnknownRules(tr("That link is from a later release."));
  std::string body = link.substr(0, link.size() - check_digits);
  if (!is_sealed(link, coding) || body[field.size()] != link_version) refuse_damaged_link();
  std::ranges::replace(body, '.', '_');
  return coding.from_base64(std::string_view(body).substr(field.size() + 1))
      .value_or(packing::Buffer());
}

}  // namespace pacman::protocol
