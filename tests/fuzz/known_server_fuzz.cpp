// The file in which a client remembers a server's key.

#include <cstdlib>
#include <fstream>

#include "client/net/file_keyring.hpp"
#include "tests/support/files.hpp"

using namespace pacman;

// No contents pass for a first visit, or give part of a fingerprint.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const test::TempFolder folder;
  static client::FileKeyring keyring(folder.path(), {"example.org"});
  static const std::filesystem::path file = [] {
    keyring.remember_fingerprint(std::string(32, 'a'));
    return std::filesystem::directory_iterator(folder / "servers")->path();
  }();
  const std::string text(reinterpret_cast<const char*>(data), size);
  std::ofstream(file, std::ios::binary) << text;
  const auto known = keyring.known_fingerprint();
  if (!known || (!known->starts_with("(unreadable") && known->size() != 32)) std::abort();
  return 0;
}
