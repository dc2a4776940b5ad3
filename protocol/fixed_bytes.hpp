#pragma once

// Lets the generated messages hold keys and tokens as the arrays that crypto.hpp works with.

#include "protocol/crypto.hpp"

namespace pacman::wire {
struct Bytes16;
struct Bytes32;
struct Bytes64;
}  // namespace pacman::wire

// The generated code looks for these names.
namespace flatbuffers {
pacman::wire::Bytes16 PackBytes16(const pacman::protocol::Token& bytes);
pacman::wire::Bytes32 PackBytes32(const pacman::protocol::Key& bytes);
pacman::wire::Bytes64 PackBytes64(const pacman::protocol::Signature& bytes);
pacman::protocol::Token UnPackBytes16(const pacman::wire::Bytes16& packed);
pacman::protocol::Key UnPackBytes32(const pacman::wire::Bytes32& packed);
pacman::protocol::Signature UnPackBytes64(const pacman::wire::Bytes64& packed);
}  // namespace flatbuffers
