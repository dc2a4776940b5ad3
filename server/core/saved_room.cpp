#include "server/core/saved_room.hpp"

#include <algorithm>
#include <climits>

#include "protocol/text.hpp"

namespace pacman::server {
namespace {

constexpr std::uint8_t format = 1;

bool is_name(const std::string& text) {
  return !text.empty() && protocol::is_plain_text(text, protocol::max_name_length);
}

bool is_sound(const auto& person) {
  if constexpr (requires { person.wins; }) {
    if (person.wins < 0) return false;
  }
  const int colour = person.colour.value_or(0);
  return is_name(person.name) && colour >= 0 && colour < protocol::colour_count &&
         person.points >= 0 && person.points < INT_MAX / 2;
}

}  // namespace

std::vector<std::uint8_t> encode(const SavedRoom& room) {
  flatbuffers::FlatBufferBuilder builder;
  builder.Finish(wire::SavedRoom::Pack(builder, &room));
  std::vector<std::uint8_t> bytes(1 + builder.GetSize(), format);
  std::copy_n(builder.GetBufferPointer(), builder.GetSize(), bytes.begin() + 1);
  return bytes;
}

std::optional<SavedRoom> decode_saved_room(protocol::Bytes bytes) {
  if (bytes.empty() || bytes.front() != format) return std::nullopt;
  const std::vector<std::uint8_t> aligned(bytes.begin() + 1, bytes.end());
  flatbuffers::Verifier verifier(aligned.data(), aligned.size());
  if (!verifier.VerifyBuffer<wire::SavedRoom>(nullptr)) return std::nullopt;
  SavedRoom room;
  flatbuffers::GetRoot<wire::SavedRoom>(aligned.data())->UnPackTo(&room);
  const auto all_sound = [](const auto& people) {
    return std::ranges::all_of(people, [](const auto& person) { return is_sound(person); });
  };
  const auto has_sound_leavers = [&](const SavedMatch& match) { return all_sound(match.leavers); };
  const bool sound = is_name(room.name) && (room.invitation.empty() || is_name(room.invitation)) &&
                     all_sound(room.people) && all_sound(room.final_standings) &&
                     std::ranges::all_of(room.matches, has_sound_leavers) &&
                     room.final_standings.size() <= protocol::max_people_listed;
  return sound ? std::optional(room) : std::nullopt;
}

}  // namespace pacman::server
