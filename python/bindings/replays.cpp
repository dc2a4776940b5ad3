#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>

#include <algorithm>

#include "agents/saving/demonstration.hpp"
#include "arguments.hpp"
#include "arrays.hpp"
#include "classes.hpp"
#include "protocol/sharing/reading/sealed_link.hpp"
#include "protocol/sharing/reading/unpacked_replay.hpp"

namespace pacman::python {
namespace {

/// An hour of `rgb` would take more.
constexpr std::size_t most_observed_bytes = std::size_t{4} << 30U;

nb::bytes bytes_of(std::string_view text) { return nb::bytes(text.data(), text.size()); }

std::span<const std::uint8_t> contents_of(const nb::bytes& bytes) {
  return {static_cast<const std::uint8_t*>(bytes.data()), bytes.size()};
}

std::string hash_in_hex(std::string_view text) {
  const nb::object hash =
      nb::module_::import_("hashlib").attr("blake2b")(bytes_of(text), nb::arg("digest_size") = 16);
  return nb::cast<std::string>(hash.attr("hexdigest")());
}

std::optional<protocol::packing::Buffer> from_base64(std::string_view text) {
  if (text.size() % 4 == 1) return std::nullopt;
  const auto bytes = nb::cast<nb::bytes>(
      nb::module_::import_("base64").attr("urlsafe_b64decode")(bytes_of(std::string(text) + "==")));
  const std::span contents = contents_of(bytes);
  return protocol::packing::Buffer(contents.begin(), contents.end());
}

/// The replay file that it holds, or None if the text has no link.
nb::object open_link(const nb::bytes& text) {
  const std::string_view link =
      protocol::link_in({text.c_str(), std::min(text.size(), protocol::longest_pasted_link)});
  if (link.empty()) return nb::none();
  if (!link.starts_with(protocol::replay_field))
    throw InputError("that link holds a maze, and not a replay");
  const auto packed = protocol::unsealed(protocol::replay_field, link, {hash_in_hex, from_base64});
  protocol::packing::Unpacker in(packed);
  const auto file = protocol::unpack_replay(in);
  if (!in.good() || !in.rest().empty()) protocol::refuse_damaged_link();
  return nb::bytes(file.data(), file.size());
}

nb::tuple steps_of(const nb::bytes& file, nb::handle seat, nb::handle observation,
                   nb::handle ticks_per_step) {
  const agents::Demonstration steps(contents_of(file), integer_from("seat", seat),
                                    observation_from(observation),
                                    integer_from("ticks_per_step", ticks_per_step));
  const std::array shape{steps.actions().size()};
  if (shape[0] > most_observed_bytes / steps.observer().bytes())
    throw InputError("its observations would take more than 4 GB; choose a smaller kind");
  const auto observations = new_observations(steps.observer(), {shape[0]});
  const auto actions = new_array<std::int64_t>(shape);
  const auto rewards = new_array<double>(shape);
  steps.write_observations(observations.values);
  std::ranges::transform(steps.actions(), actions.values.begin(),
                         [](Direction way) { return static_cast<int>(way); });
  std::ranges::copy(steps.rewards(), rewards.values.begin());
  return nb::make_tuple(observations.object, actions.object, rewards.object);
}

}  // namespace

void bind_replays(nb::module_& module) {
  module.attr("MAX_REPLAY_BYTES") = protocol::max_replay_bytes;
  module.def("open_link", open_link);
  module.def("steps_of", steps_of, nb::arg(), nb::arg().none(), nb::arg().none(), nb::arg().none());
}

}  // namespace pacman::python
