#include "protocol/sharing/shared_link.hpp"

#include <cctype>

#include "protocol/crypto.hpp"
#include "protocol/pasted_address.hpp"
#include "protocol/sharing/packed_maze.hpp"
#include "protocol/sharing/packed_replay.hpp"
#include "protocol/text.hpp"

namespace pacman::protocol {
namespace {

constexpr char version = '1';
constexpr std::string_view replay_field = "#replay=";
constexpr std::string_view maze_field = "#maze=";
constexpr std::size_t check_digits = 8;

std::string check_of(std::string_view text) {
  return to_hex(hash_bytes(bytes_of(text))).substr(0, check_digits);
}

// Chat programs read _ as Markdown. The check's digits keep the link from ending in a mark.
std::string sealed(std::string_view field, const packing::Buffer& bytes) {
  std::string text = std::string(field) + version + to_base64(bytes);
  std::ranges::replace(text, '_', '.');
  return text + check_of(text);
}

bool is_sealed(std::string_view link) {
  return link.size() > check_digits &&
         link.ends_with(check_of(link.substr(0, link.size() - check_digits)));
}

// Without the end of the sentence that it stands in.
std::string trimmed(const std::string& link) {
  return link.substr(0, link.find_last_not_of(".-") + 1);
}

[[noreturn]] void refuse_damage() {
  throw InputError(tr("That link is cut short or damaged. Copy the whole link again."));
}

// `text` begins with the field. A terminal or a mail program may have broken its line.
packing::Buffer unsealed(std::string_view field, std::string_view text) {
  const auto is_data = [](char mark) {
    return std::isalnum(static_cast<unsigned char>(mark)) != 0 || mark == '-' || mark == '.';
  };
  std::string link(field);
  constexpr int most_breaks = 2000;
  int breaks = 0;
  for (const char mark : text.substr(field.size())) {
    const bool is_break = mark == '\r' || mark == '\n';
    if (!is_data(mark) && !is_break && mark != '\\') break;
    if (is_break && (++breaks > most_breaks || is_sealed(trimmed(link)))) break;
    if (is_data(mark)) link += mark;
    if (link.size() > longest_shared_link) throw InputError(tr("That is too long for a link."));
  }
  link = trimmed(link);
  if (link.size() <= field.size() + check_digits) refuse_damage();
  if (const char its = link[field.size()]; its > version && its <= '9')
    throw UnknownRules(tr("That link is from a later release."));
  std::string body = link.substr(0, link.size() - check_digits);
  if (!is_sealed(link) || body[field.size()] != version) refuse_damage();
  std::ranges::replace(body, '.', '_');
  return from_base64(std::string_view(body).substr(field.size() + 1)).value_or(packing::Buffer());
}

// From its field on. Empty if there is none.
std::string link_in(std::string_view pasted) {
  const std::string text = percent_decoded(pasted.substr(0, 4 * longest_shared_link));
  return text.substr(std::min({text.find(replay_field), text.find(maze_field), text.size()}));
}

}  // namespace

bool holds_shared_link(std::string_view pasted) { return !link_in(pasted).empty(); }

std::optional<std::string> link_to(const RoundReplay& replay) {
  const std::optional packed = pack_replay(replay);
  if (!packed) return std::nullopt;
  std::string link = sealed(replay_field, *packed);
  return link.size() <= longest_shared_link ? std::optional(std::move(link)) : std::nullopt;
}

std::string link_to(const SharedMaze& maze) {
  packing::Buffer bytes;
  packing::append_sized(bytes, maze.name);
  pack_maze(maze.picture, bytes);
  return sealed(maze_field, bytes);
}

std::optional<std::variant<SharedReplay, SharedMaze>> parse_shared_link(std::string_view pasted) {
  const std::string link = link_in(pasted);
  if (link.empty()) return std::nullopt;
  const bool is_replay = link.starts_with(replay_field);
  const packing::Buffer bytes = unsealed(is_replay ? replay_field : maze_field, link);

  packing::Unpacker in(bytes);
  std::variant<SharedReplay, SharedMaze> shared;
  if (is_replay) {
    shared = SharedReplay{unpack_replay(in)};
  } else {
    shared = SharedMaze{clean_name(in.text()).value_or("custom"), unpack_maze(in)};
  }
  if (!in.good() || !in.rest().empty()) refuse_damage();
  return shared;
}

}  // namespace pacman::protocol
