#include <nanobind/stl/pair.h>

#include "arguments.hpp"
#include "arrays.hpp"
#include "classes.hpp"

namespace pacman::python {
namespace {

using agents::Episode;

/// It keeps the GIL, since a step takes less time than letting go of it would.
struct Environment : agents::Environment {
  Environment(const nb::dict& chosen, nb::handle seed)
      : agents::Environment(options_from(chosen), seed_from(seed)), keywords(chosen) {}

  nb::dict keywords;  ///< For a pickle.
};

nb::list step(Environment& self, const nb::list& numbers) {
  std::vector<Direction> actions;
  for (const nb::handle number : numbers)
    actions.push_back(action_from(integer_from("an action", number)));
  std::vector<agents::Outcome> outcomes(actions.size());
  self.step(actions, outcomes);
  nb::list results;
  for (const auto& [reward, terminated, truncated] : outcomes) {
    results.append(nb::make_tuple(reward, terminated, truncated));
  }
  return results;
}

nb::object observe(const Environment& self, int seat) {
  const auto observation = new_observations(self.observer());
  self.observe(seat, observation.values);
  return observation.object;
}

nb::object global_state(const Environment& self) {
  const auto state = new_array<float>(std::array{self.global_state_length()});
  self.write_global_state(state.values);
  return state.object;
}

nb::dict info(const Environment& self, int seat) {
  const agents::Info info = self.info(seat);
  const auto mask = new_array<std::int8_t>(std::array{all_directions.size()});
  write_mask(info.open_ways, mask.values.data());
  nb::dict result;
  result["score"] = info.score;
  result["lives"] = info.lives;
  result["level"] = info.level;
  result["tick"] = info.tick;
  result["plays_ghost"] = info.plays_ghost;
  result["won"] = info.won;
  result["action_mask"] = mask.object;
  // A plain integer of this size would not fit the array that a SyncVectorEnv makes for it.
  if (self.options().game.random_mazes)
    result["maze"] = nb::module_::import_("numpy").attr("uint64")(info.maze);
  return result;
}

}  // namespace

nb::object picture_of(const Episode& episode) {
  const agents::Observer observer(agents::Observation::rgb, episode.maze);
  const auto picture = new_observations(observer);
  observer.observe(*episode.rules, episode.state, 0, picture.values);
  return picture.object;
}

void bind_environment(nb::module_& module) {
  using Pickled = std::pair<nb::dict, Episode>;
  nb::class_<Environment>(module, "Environment")
      .def(nb::init<const nb::dict&, nb::handle>())
      .def_prop_ro("players", [](const Environment& self) { return self.options().game.players; })
      .def_prop_ro("ticks_per_step",
                   [](const Environment& self) { return self.options().ticks_per_step; })
      .def_prop_ro("over", [](const Environment& self) { return self.episode().over; })
      .def("takes_part", [](const Environment& self, int seat) { return self.takes_part(seat); })
      .def("seed", [](Environment& self, nb::handle seed) { self.seed(seed_from(seed)); })
      .def("reset",
           [](Environment& self, const nb::dict& options) { self.reset(start_from(options)); })
      .def("redraw", [](Environment& self, nb::handle seed) { self.redraw(seed_from(seed)); })
      .def("step", step)
      .def("observe", observe)
      .def("global_state", global_state)
      .def("info", info)
      .def("advice", [](const Environment& self, nb::handle bot,
                        int seat) { return static_cast<int>(self.advice(bot_from(bot), seat)); })
      .def("picture", [](const Environment& self) { return picture_of(self.episode()); })
      .def("clone", [](const Environment& self) { return self.episode(); })
      .def("restore", [](Environment& self, const Episode& saved) { self.restore(saved); })
      .def("__getstate__",
           [](const Environment& self) { return Pickled(self.keywords, self.episode()); })
      .def("__setstate__", [](Environment& self, const Pickled& pickled) {
        Environment restored(pickled.first, nb::int_(0));
        restored.restore(pickled.second);
        new (&self) Environment(std::move(restored));
      });
}

}  // namespace pacman::python
