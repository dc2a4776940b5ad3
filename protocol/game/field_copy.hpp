#pragma once

// Copies fields to and from generated FlatBuffers types. A codec lists its fields once, as calls to
// a `copy` that is either a Writer or a Reader, so that its two directions cannot disagree.

#include <cstdint>
#include <stdexcept>

namespace pacman::protocol {

[[noreturn]] inline void refuse_to_cut() {
  throw std::range_error("a field of the state has outgrown its place in state.fbs");
}

/// Lays fields side by side from bit 0.
class BitPacker {
 public:
  template <typename Field>
  void operator()(Field field, int width) {
    const auto value = static_cast<std::uint64_t>(field);
    if (value >> width != 0) refuse_to_cut();
    bits_ |= value << used_;
    used_ += width;
  }
  std::uint64_t bits() const { return bits_; }

 private:
  std::uint64_t bits_ = 0;
  int used_ = 0;
};

class BitUnpacker {
 public:
  explicit BitUnpacker(std::uint64_t bits) : bits_(bits) {}
  template <typename Field>
  void operator()(Field& field, int width) {
    field = static_cast<Field>(bits_ & ((1U << width) - 1));
    bits_ >>= width;
  }

 private:
  std::uint64_t bits_;
};

/// Throws std::range_error for a value that does not fit.
template <typename Wire>
struct Writer {
  Wire& wire;

  template <typename Field, typename Get, typename Stored>
  void operator()(Field field, Get /*get*/, void (Wire::*set)(Stored)) const {
    const auto stored = static_cast<Stored>(field);
    if (static_cast<std::int64_t>(stored) != static_cast<std::int64_t>(field)) refuse_to_cut();
    (wire.*set)(stored);
  }

  /// `list` names the bit fields that share one number.
  template <typename Get, typename Set, typename List>
  void packed(Get get, Set set, List list) const {
    BitPacker packer;
    list(packer);
    store(packer.bits(), get, set);
  }

 private:
  template <typename Get, typename Stored>
  void store(std::uint64_t bits, Get get, void (Wire::*set)(Stored)) const {
    (*this)(bits, get, set);
  }

  /// An array of 16-bit numbers, low bits first.
  template <typename Get, typename Array>
  void store(std::uint64_t bits, Get /*get*/, Array* (Wire::*access)()) const {
    Array& array = *(wire.*access)();
    for (unsigned i = 0; i < array.size(); ++i, bits >>= 16U) {
      array.Mutate(i, static_cast<std::uint16_t>(bits));
    }
    if (bits != 0) refuse_to_cut();
  }
};

template <typename Wire>
struct Reader {
  const Wire& wire;

  template <typename Field, typename Get, typename Set>
  void operator()(Field& field, Get get, Set /*set*/) const {
    field = static_cast<Field>((wire.*get)());
  }

  template <typename Get, typename Set, typename List>
  void packed(Get get, Set /*set*/, List list) const {
    BitUnpacker unpacker(bits_of((wire.*get)()));
    list(unpacker);
  }

 private:
  static std::uint64_t bits_of(std::uint64_t number) { return number; }

  template <typename Array>
  static std::uint64_t bits_of(const Array* array) {
    std::uint64_t bits = 0;
    for (unsigned i = 0; i < array->size(); ++i) bits |= std::uint64_t{array->Get(i)} << (16 * i);
    return bits;
  }
};

}  // namespace pacman::protocol
