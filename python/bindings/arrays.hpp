#pragma once

// New NumPy arrays for the library to fill. Each belongs to Python from the start, so a later step
// never changes what an earlier one returned.

#include <nanobind/nanobind.h>
#include <nanobind/ndarray.h>

#include <functional>
#include <memory>
#include <numeric>
#include <span>
#include <vector>

#include <pacman/agents/observer.hpp>

namespace pacman::python {

namespace nb = nanobind;

template <typename Value>
struct NewArray {
  nb::object object;
  std::span<Value> values;
};

template <typename Value>
NewArray<Value> new_array(std::span<const std::size_t> shape) {
  const std::size_t size =
      std::reduce(shape.begin(), shape.end(), std::size_t{1}, std::multiplies());
  auto memory = std::make_unique_for_overwrite<Value[]>(size);
  const nb::capsule owner(memory.get(),
                          [](void* data) noexcept { delete[] static_cast<Value*>(data); });
  Value* data = memory.release();
  return {nb::ndarray<nb::numpy, Value>(data, shape.size(), shape.data(), owner).cast(),
          {data, size}};
}

/// With `shape` in front of the observation's own.
inline NewArray<std::byte> new_observations(const agents::Observer& observer,
                                            std::vector<std::size_t> shape = {}) {
  for (const std::size_t length : observer.shape()) shape.push_back(length);
  const auto as_bytes = [](auto array) {
    return NewArray<std::byte>{std::move(array.object), std::as_writable_bytes(array.values)};
  };
  return is_made_of_floats(observer.kind()) ? as_bytes(new_array<float>(shape))
                                            : as_bytes(new_array<std::uint8_t>(shape));
}

/// As Gymnasium's `Discrete.sample` takes a mask.
inline void write_mask(DirectionSet ways, std::int8_t* out) {
  for (const Direction way : all_directions) *out++ = contains(ways, way) ? 1 : 0;
}

}  // namespace pacman::python
