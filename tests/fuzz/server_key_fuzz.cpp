// The file server.key.

#include <cstdlib>

#include "server/storage/data_folder.hpp"
#include "tests/support/files.hpp"

using namespace pacman;

// It is read or called damaged, and is never replaced.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const test::TempFolder folder;
  const std::string text(reinterpret_cast<const char*>(data), size);
  const std::filesystem::path file = folder.write("server.key", text);
  try {
    const server::DataFolder opened(folder.path());
  } catch (const std::runtime_error& error) {
    if (std::string_view(error.what()).find("is damaged") == std::string_view::npos) std::abort();
  }
  if (test::read_file(file) != text) std::abort();
  return 0;
}
