#include <nanobind/stl/optional.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include <algorithm>
#include <utility>

#include "arguments.hpp"
#include "arrays.hpp"
#include "classes.hpp"

namespace pacman::python {
namespace {

using agents::Episode;
using agents::Info;
using agents::Outcome;

template <typename Value>
using Row = nb::ndarray<const Value, nb::ndim<1>, nb::c_contig, nb::device::cpu>;

/// One member of each struct, as an array.
template <typename Value, typename Struct, typename Member>
nb::object column(std::span<const Struct> structs, Member Struct::*member) {
  const auto array = new_array<Value>(std::array{structs.size()});
  std::ranges::transform(structs, array.values.begin(), member);
  return array.object;
}

nb::dict columns(std::span<const Info> infos, const agents::Options& options) {
  const auto masks = new_array<std::int8_t>(std::array{infos.size(), all_directions.size()});
  for (std::size_t index = 0; index < infos.size(); ++index) {
    write_mask(infos[index].open_ways, &masks.values[index * all_directions.size()]);
  }
  nb::dict result;
  result["score"] = column<std::int64_t>(infos, &Info::score);
  result["lives"] = column<std::int64_t>(infos, &Info::lives);
  result["level"] = column<std::int64_t>(infos, &Info::level);
  result["tick"] = column<std::int64_t>(infos, &Info::tick);
  result["plays_ghost"] = column<bool>(infos, &Info::plays_ghost);
  result["won"] = column<bool>(infos, &Info::won);
  result["action_mask"] = masks.object;
  if (options.game.random_mazes) result["maze"] = column<std::uint64_t>(infos, &Info::maze);
  return result;
}

/// Games are played without the GIL, so another Python thread could call in meanwhile. That is
/// refused: see `Claim`.
class Batch {
 public:
  /// The options, the number of environments, that of threads, and the way of resetting.
  using Recipe = std::tuple<nb::dict, nb::object, nb::object, nb::object>;
  using Pickled = std::tuple<Recipe, std::vector<Episode>, std::vector<std::optional<Episode>>>;

  Batch(const Recipe& recipe, nb::handle seed)
      : recipe_(recipe),
        batch_(options_from(std::get<0>(recipe)),
               {.size = integer_from("num_envs", std::get<1>(recipe)),
                .threads = integer_from("threads", std::get<2>(recipe)),
                .auto_reset = auto_reset_from(std::get<3>(recipe))},
               seed_from(seed)) {}

  explicit Batch(const Pickled& pickled) : Batch(std::get<0>(pickled), nb::int_(0)) {
    restore(std::get<1>(pickled));
    const auto& ended = std::get<2>(pickled);
    if (ended.size() != batch_.ended_episodes().size()) throw InputError("the pickle is damaged");
    std::ranges::copy(ended, batch_.ended_episodes().begin());
  }

  Pickled pickled() {
    const auto ended = batch_.ended_episodes();
    return {recipe_, clone(), {ended.begin(), ended.end()}};
  }

  /// One for each environment, or None. If any is refused, none is used.
  void seed(const nb::list& given, bool redraws) {
    const Claim claim(busy_);
    std::vector<std::optional<std::uint64_t>> seeds;
    for (const nb::handle seed : given) {
      seeds.push_back(seed.is_none() ? std::nullopt : std::optional(seed_from(seed)));
    }
    for (std::size_t index = 0; index < seeds.size(); ++index) {
      if (const std::optional seed = seeds[index])
        redraws ? environment(index).redraw(*seed) : environment(index).seed(*seed);
    }
  }

  nb::tuple reset(const Row<bool>& which, const nb::dict& options) {
    const agents::Start start = start_from(options);
    return observed([&](auto out) { batch_.reset(out, {which.data(), which.size()}, start); });
  }

  nb::tuple observe() {
    return observed([&](auto out) { batch_.observe(out); });
  }

  nb::tuple step(const Row<std::int64_t>& numbers) {
    const Claim claim(busy_);
    const auto observations = new_batch_of_observations();
    if (batch_.options().auto_reset == agents::AutoReset::same_step) {
      final_observations_.resize(observations.values.size());
    }
    actions_.resize(numbers.size());
    std::ranges::transform(std::span(numbers.data(), numbers.size()), actions_.begin(),
                           action_from);
    {
      const nb::gil_scoped_release release;
      batch_.step(actions_, observations.values, final_observations_);
    }
    const auto outcomes = batch_.outcomes();
    return nb::make_tuple(observations.object, column<double>(outcomes, &Outcome::reward),
                          column<bool>(outcomes, &Outcome::terminated),
                          column<bool>(outcomes, &Outcome::truncated),
                          columns(batch_.infos(), options()));
  }

  nb::object advice(nb::handle kind) {
    const BotKind bot = bot_from(kind);
    return for_each_seat<std::int64_t>([bot](const agents::Environment& each, int seat) {
      return static_cast<int>(each.advice(bot, seat));
    });
  }

  nb::object takes_part() {
    return for_each_seat<bool>(std::mem_fn(&agents::Environment::takes_part));
  }

  nb::object global_states() {
    const Claim claim(busy_);
    const std::size_t length = environment(0).global_state_length();
    const auto states = new_array<float>(std::array{batch_.environments().size(), length});
    for (std::size_t index = 0; index < batch_.environments().size(); ++index)
      environment(index).write_global_state(states.values.subspan(index * length, length));
    return states.object;
  }

  nb::object final_observation(std::size_t index) {
    const Claim claim(busy_);
    const auto observation = new_observations(environment(index).observer());
    if (final_observations_.empty()) throw InputError("no step has left a final observation");
    const std::size_t bytes = observation.values.size();
    std::copy_n(&final_observations_[index * bytes], bytes, observation.values.begin());
    return observation.object;
  }

  nb::dict final_infos() {
    const Claim claim(busy_);
    return columns(batch_.final_infos(), options());
  }

  nb::object picture(std::size_t index) {
    const Claim claim(busy_);
    return picture_of(environment(index).episode());
  }

  std::optional<Episode> ended_episode(std::size_t index) {
    const Claim claim(busy_);
    if (!environment(index).options().record)
      throw InputError("replays need the option record=True");
    return batch_.ended_episodes()[index];
  }

  std::vector<Episode> clone() {
    const Claim claim(busy_);
    std::vector<Episode> episodes;
    for (const auto& each : batch_.environments()) episodes.push_back(each.episode());
    return episodes;
  }

  Episode clone_one(std::size_t index) {
    const Claim claim(busy_);
    return environment(index).episode();
  }

  void restore_one(std::size_t index, const Episode& episode) {
    const Claim claim(busy_);
    environment(index).restore(episode);
  }

  /// All of them, or none if any does not fit.
  void restore(const std::vector<Episode>& episodes) {
    const Claim claim(busy_);
    const auto environments = batch_.environments();
    if (episodes.size() != environments.size()) {
      throw InputError("there must be a state for each of the " +
                       std::to_string(environments.size()) + " environments, not " +
                       std::to_string(episodes.size()));
    }
    std::vector restored(environments.begin(), environments.end());
    for (std::size_t index = 0; index < restored.size(); ++index)
      restored[index].restore(episodes[index]);
    std::ranges::move(restored, environments.begin());
  }

 private:
  /// One call's use of the batch. It begins and ends under the GIL, so a plain flag will do.
  class Claim {
   public:
    explicit Claim(bool& busy) : busy_(busy) {
      if (std::exchange(busy, true))
        throw std::runtime_error("another thread is using these environments");
    }
    ~Claim() { busy_ = false; }

   private:
    bool& busy_;
  };

  agents::Environment& environment(std::size_t index) {
    if (index >= batch_.environments().size())
      throw nb::index_error("there is no such environment");
    return batch_.environments()[index];
  }

  const agents::Options& options() { return environment(0).options(); }

  template <typename Value>
  nb::object for_each_seat(const auto& value_of) {
    const Claim claim(busy_);
    const auto values = new_array<Value>(std::array{batch_.infos().size()});
    auto out = values.values.begin();
    for (const agents::Environment& each : batch_.environments()) {
      for (int seat = 0; seat < options().game.players; ++seat) *out++ = value_of(each, seat);
    }
    return values.object;
  }

  NewArray<std::byte> new_batch_of_observations() {
    return new_observations(environment(0).observer(), {batch_.infos().size()});
  }

  nb::tuple observed(const std::function<void(std::span<std::byte>)>& write) {
    const Claim claim(busy_);
    const auto observations = new_batch_of_observations();
    {
      const nb::gil_scoped_release release;
      write(observations.values);
    }
    return nb::make_tuple(observations.object, columns(batch_.infos(), options()));
  }

  Recipe recipe_;
  agents::Batch batch_;
  std::vector<Direction> actions_;
  std::vector<std::byte> final_observations_;
  bool busy_ = false;
};

}  // namespace

void bind_batch(nb::module_& module) {
  nb::class_<Batch>(module, "Batch")
      .def(nb::init<const Batch::Recipe&, nb::handle>())
      .def("seed", &Batch::seed)
      .def("reset", &Batch::reset)
      .def("observe", &Batch::observe)
      .def("step", &Batch::step)
      .def("final_observation", &Batch::final_observation)
      .def("final_infos", &Batch::final_infos)
      .def("picture", &Batch::picture)
      .def("ended_episode", &Batch::ended_episode)
      .def("advice", &Batch::advice)
      .def("takes_part", &Batch::takes_part)
      .def("global_states", &Batch::global_states)
      .def("clone_one", &Batch::clone_one)
      .def("restore_one", &Batch::restore_one)
      .def("clone", &Batch::clone)
      .def("restore", &Batch::restore)
      .def("__getstate__", &Batch::pickled)
      .def("__setstate__",
           [](Batch& self, const Batch::Pickled& pickled) { new (&self) Batch(pickled); });
}

}  // namespace pacman::python
