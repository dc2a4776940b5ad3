#include <nanobind/nanobind.h>
#include <functional>

#include <algorithm>
#include <ctime>

#include <pacman/input_error.hpp>

#include "agents/saving/episode_replay.hpp"
#include "agents/saving/saved_episode.hpp"
#include "arguments.hpp"
#include "classes.hpp"

namespace pacman::python {
namespace {

namespace nb = nanobind;
using agents::Episode;

nb::bytes to_python(const std::vector<std::uint8_t>& bytes) {
  return nb::bytes(bytes.data(), bytes.size());
}

nb::tuple tuple_of(const auto& items, const auto& value_of) {
  nb::list values;
  for (const auto& item : items) values.append(std::invoke(value_of, item));
  return nb::tuple(values);
}

/// In a knockout, each maze has one.
nb::tuple for_each_seat(const Episode& episode, auto member) {
  if (!episode.knockout) return tuple_of(episode.state.seats, member);
  return tuple_of(episode.states(),
                  [member](const GameState& state) { return state.seats[0].*member; });
}

template <typename Actor>
nb::object place_of(const Actor& actor) {
  return nb::make_tuple(actor.position.x, actor.position.y, static_cast<int>(actor.direction));
}

void bind_state(nb::module_& module) {
  nb::class_<Episode>(module, "State")
      .def("replay",
           [](const Episode& self) { return to_python(replay_of(self, std::time(nullptr))); })
      .def(
          "__eq__",
          [](const Episode& self, nb::handle other) {
            const Episode* that = nullptr;
            return nb::try_cast(other, that) && that != nullptr &&
                   std::ranges::equal(self.states(), that->states()) &&
                   self.maze->text() == that->maze->text();
          },
          nb::arg("other").none())
      .def("__hash__",
           [](const Episode& self) { return static_cast<std::int64_t>(hash_of(self.state) >> 1U); })
      .def_prop_ro("tick", [](const Episode& self) { return self.state.tick; })
      .def_prop_ro("level", [](const Episode& self) { return self.state.level; })
      .def_prop_ro("dots_left", [](const Episode& self) { return self.state.dots_left; })
      .def_prop_ro("maze", [](const Episode& self) { return nb::str(self.maze->text().c_str()); })
      .def_prop_ro("scores", [](const Episode& self) { return for_each_seat(self, &Seat::score); })
      .def_prop_ro("lives", [](const Episode& self) { return for_each_seat(self, &Seat::lives); })
      .def_prop_ro("pacmen",
                   [](const Episode& self) {
                     return tuple_of(self.state.pacmen, [](const Pacman& each) {
                       return is_alive(each) ? place_of(each) : nb::none();
                     });
                   })
      .def_prop_ro("ghosts",
                   [](const Episode& self) { return tuple_of(self.state.ghosts, place_of<Ghost>); })
      .def("__getstate__", [](const Episode& self) { return to_python(encode_episode(self)); })
      .def("__setstate__", [](Episode& self, const nb::bytes& bytes) {
        const std::span saved(static_cast<const std::uint8_t*>(bytes.data()), bytes.size());
        new (&self) Episode(agents::decode_episode(saved));
      });
}

void raise_input_errors_as_value_errors(const std::exception_ptr& thrown, void* /*payload*/) {
  try {
    std::rethrow_exception(thrown);
  } catch (const InputError& error) {
    PyErr_SetString(PyExc_ValueError, error.what());
  }
}

nb::tuple maze_names() {
  nb::list names;
  for (const std::string_view name : builtin_maze_names())
    names.append(nb::str(name.data(), name.size()));
  names.append(nb::str(random_maze_name.data(), random_maze_name.size()));
  return nb::tuple(names);
}

}  // namespace
}  // namespace pacman::python

NB_MODULE(_core, module) {  // NOLINT(performance-unnecessary-value-param): it is nanobind's.
  using namespace pacman::python;
  // Interpreters may end without collecting what their modules hold.
  nb::set_leak_warnings(false);
  nb::register_exception_translator(raise_input_errors_as_value_errors);
  module.attr("MAZES") = maze_names();
  module.attr("MAX_MAZES") = max_mazes;
  module.attr("MAX_MAZE_BYTES") = pacman::max_maze_bytes;
  module.attr("TICKS_PER_SECOND") = pacman::ticks_per_second;
  bind_state(module);
  bind_environment(module);
  bind_batch(module);
  bind_replays(module);
}
