#pragma once

#include <flatbuffers/flatbuffers.h>

#include <cstddef>

namespace pacman::protocol {

// Each thread keeps one of each size, so that encoding allocates nothing.
template <std::size_t initial_bytes>
flatbuffers::FlatBufferBuilder& fresh_builder() {
#ifdef __MINGW32__
  // Never destroyed: MinGW frees a thread's variables before it runs their destructors.
  thread_local auto& builder = *new flatbuffers::FlatBufferBuilder(initial_bytes);
#else
  thread_local flatbuffers::FlatBufferBuilder builder(initial_bytes);
#endif
  builder.Clear();
  return builder;
}

}  // namespace pacman::protocol
