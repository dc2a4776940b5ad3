#pragma once

// Shared by the codecs, and seen by nothing else. FlatBuffers' verifier only proves that
// reading is safe; these check what it lets through: absent fields, lengths, enums and text.

#include <algorithm>
#include <array>
#include <optional>
#include <string>

#include "messages_generated.h"
#include "protocol/game/fresh_builder.hpp"
#include "protocol/text.hpp"
#include "protocol/wire/datagram.hpp"

namespace pacman::protocol::fields {

using Builder = flatbuffers::FlatBufferBuilder;
using ByteVector = flatbuffers::Vector<std::uint8_t>;

inline Builder& fresh_builder() { return protocol::fresh_builder<2 * max_datagram_bytes>(); }

template <typename Root>
Bytes finish(Builder& builder, flatbuffers::Offset<Root> root) {
  builder.Finish(root);
  return {builder.GetBufferPointer(), builder.GetSize()};
}

inline flatbuffers::Offset<ByteVector> write_bytes(Builder& builder, Bytes bytes) {
  return builder.CreateVector(bytes.data(), bytes.size());
}

inline flatbuffers::Offset<ByteVector> write_token(Builder& builder,
                                                   const std::optional<Token>& token) {
  return token ? write_bytes(builder, *token) : 0;
}

inline std::uint8_t byte(int number) { return static_cast<std::uint8_t>(number); }

inline std::optional<std::uint8_t> optional_byte(std::optional<int> number) {
  return number ? std::optional(byte(*number)) : std::nullopt;
}

// A union's member, and which it is.
template <typename Kind>
struct Member {
  Kind kind{};
  flatbuffers::Offset<void> table;
};

template <typename Root>
const Root* verified(Bytes aligned, flatbuffers::uoffset_t max_tables = 64) {
  constexpr flatbuffers::uoffset_t max_depth = 8;
  flatbuffers::Verifier verifier(aligned.data(), aligned.size(), max_depth, max_tables);
  if (!verifier.VerifyBuffer<Root>(nullptr)) return nullptr;
  return flatbuffers::GetRoot<Root>(aligned.data());
}

inline Bytes bytes_in(const ByteVector* vector) {
  return vector != nullptr ? Bytes(vector->data(), vector->size()) : Bytes();
}

inline std::string string_of(const ByteVector* vector) {
  const Bytes bytes = bytes_in(vector);
  return {bytes.begin(), bytes.end()};
}

inline std::string unchecked_text(const flatbuffers::String* text) {
  return text != nullptr ? text->str() : std::string();
}

// Reads fields and remembers whether all were good, so that a message is one expression.
class Reader {
 public:
  void require(bool condition) { good_ = good_ && condition; }
  bool is_good() const { return good_; }

  template <typename Array>
  Array array(const ByteVector* vector) {
    Array copy{};
    const Bytes bytes = bytes_in(vector);
    require(bytes.size() == copy.size());
    if (good_) std::copy(bytes.begin(), bytes.end(), copy.begin());
    return copy;
  }

  std::optional<Token> optional_token(const ByteVector* vector) {
    if (vector == nullptr) return std::nullopt;
    return array<Token>(vector);
  }

  std::string text(const flatbuffers::String* field, std::size_t max_length) {
    std::string copy = unchecked_text(field);
    require(is_plain_text(copy, max_length));
    return copy;
  }

  // The schema's enums list their values in the same order as ours.
  template <typename Ours, typename Theirs>
  Ours choice(Theirs value) {
    require(value <= Theirs::MAX);
    return good_ ? static_cast<Ours>(value) : Ours{};
  }

  int seat(int value) {
    require(value >= 0 && value < max_seats);
    return good_ ? value : 0;
  }

  std::optional<int> colour(std::optional<std::uint8_t> value) {
    require(value < colour_count);
    return value;
  }

  template <typename Message>
  std::optional<Message> accept(Message message) const {
    if (!good_) return std::nullopt;
    return message;
  }

 private:
  bool good_ = true;
};

}  // namespace pacman::protocol::fields
