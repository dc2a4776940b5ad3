// A file's frames. Most seconds hold only a few turns, so a short frame spends one byte on both its
// length and a check. A long one has a whole checksum, which vouches for all before it too.

#include "protocol/game/replay_format.hpp"

namespace pacman::protocol::replay_format {
namespace {

constexpr std::uint8_t long_head = 7;

std::uint8_t short_head(std::size_t length, std::uint32_t check) {
  return static_cast<std::uint8_t>(check >> 27U << 3U | length);
}

bool starts_with(Bytes bytes, Bytes start) {
  return bytes.size() >= start.size() && std::ranges::equal(bytes.first(start.size()), start);
}

void require_signature(Bytes file) {
  if (file.empty() || !starts_with(file.subspan(1), Bytes(signature).subspan(1))) {
    throw InputError(tr("this is not a replay file"));
  }
  if (file[0] != signature[0]) refuse_format(file[0]);
}

}  // namespace

void append_frame(Buffer& file, std::uint32_t& sum, Bytes body) {
  const std::size_t start = file.size();
  const std::uint32_t check = packing::checksum(body, sum);
  if (body.size() < long_head) {
    file.push_back(short_head(body.size(), check));
    file.insert(file.end(), body.begin(), body.end());
  } else {
    file.push_back(long_head);
    packing::append_sized(file, body);
    packing::append_word(file, check);
  }
  sum = packing::checksum(Bytes(file).subspan(start), sum);
}

Frames split_frames(Bytes file, std::size_t most) {
  require_signature(file);
  return split_more_frames(file.subspan(signature.size()), packing::checksum(signature), most);
}

Frames split_more_frames(Bytes rest, std::uint32_t sum, std::size_t most) {
  const bool has_trailer =
      rest.size() >= 3 && std::ranges::equal(rest.last(3), Bytes(trailer).last(3));
  Frames frames;
  std::size_t vouched_for = 0;
  while (frames.bodies.size() < most && !starts_with(trailer, rest) &&
         !starts_with(rest, trailer)) {
    packing::Unpacker in(rest);
    const std::uint8_t head = in.byte();
    const bool is_long = head % 8 == long_head;
    const Bytes body = is_long ? in.sized() : in.bytes(head % 8);
    const std::uint32_t check = packing::checksum(body, sum);
    const bool holds =
        is_long ? in.word() == check && head == long_head : head == short_head(body.size(), check);
    frames.damaged = in.good() ? !holds : is_long && head != long_head;
    if (!in.good() || !holds) break;
    frames.bodies.push_back(body);
    if (is_long) vouched_for = frames.bodies.size();
    sum = packing::checksum(rest.first(rest.size() - in.rest().size()), sum);
    rest = in.rest();
  }
  frames.checksum = sum;
  if (frames.bodies.size() == most) return frames;

  frames.complete = starts_with(rest, trailer) && vouched_for == frames.bodies.size();
  // A damaged length can look like a cut, and so can the trailer's first byte, but a cut file lacks
  // the rest of that.
  frames.damaged |= frames.complete ? rest.size() > trailer.size() : has_trailer;
  if (frames.damaged) frames.bodies.resize(vouched_for);
  return frames;
}

}  // namespace pacman::protocol::replay_format
