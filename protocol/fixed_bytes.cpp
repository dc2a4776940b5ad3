#include "protocol/fixed_bytes.hpp"

#include <bit>

#include "messages_generated.h"

namespace flatbuffers {

namespace wire = pacman::wire;
namespace protocol = pacman::protocol;

wire::Bytes16 PackBytes16(const protocol::Token& bytes) { return {bytes}; }
wire::Bytes32 PackBytes32(const protocol::Key& bytes) { return {bytes}; }
wire::Bytes64 PackBytes64(const protocol::Signature& bytes) { return {bytes}; }
protocol::Token UnPackBytes16(const wire::Bytes16& packed) {
  return std::bit_cast<protocol::Token>(packed);
}
protocol::Key UnPackBytes32(const wire::Bytes32& packed) {
  return std::bit_cast<protocol::Key>(packed);
}
protocol::Signature UnPackBytes64(const wire::Bytes64& packed) {
  return std::bit_cast<protocol::Signature>(packed);
}

}  // namespace flatbuffers
