#include <nanobind/nanobind.h>

#include <ctime>

#include <pacman/input_error.hpp>

#include "agents/saving/episode_replay.hpp"
#include "agents/saving/saved_episode.hpp"
#include "classes.hpp"

namespace pacman::python {
namespace {

namespace nb = nanobind;
using agents::Episode;

nb::bytes to_python(const std::vector<std::uint8_t>& bytes) {
  return nb::bytes(bytes.data(), bytes.size());
}

void bind_state(nb::module_& module) {
  nb::class_<Episode>(module, "State")
      .def("replay",
           [](const Episode& self) { return to_python(replay_of(self, std::time(nullptr))); })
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
  module.attr("MAX_MAZE_BYTES") = pacman::max_maze_bytes;
  module.attr("TICKS_PER_SECOND") = pacman::ticks_per_second;
  bind_state(module);
  bind_environment(module);
  bind_batch(module);
}
