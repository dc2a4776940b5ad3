#include "tests/support/files.hpp"

#include <algorithm>
#include <fstream>
#include <random>
#include <sstream>
#include <system_error>

namespace pacman::test {

namespace fs = std::filesystem;

TempFolder::TempFolder() {
  // Where paths are not bytes, such a name shows up whatever takes them to be.
  const std::string prefix = sizeof(fs::path::value_type) == 1 ? "pacman-" : "pacman Zoë 吃豆 ";
  do {
    path_ = fs::temp_directory_path() / (prefix + std::to_string(std::random_device()()));
  } while (!fs::create_directory(path_));
  fs::permissions(path_, fs::perms::owner_all);
}

TempFolder::~TempFolder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

fs::path TempFolder::write(std::string_view name, std::string_view contents) const {
  fs::path file = path_ / name;
  fs::create_directories(file.parent_path());
  std::ofstream(file, std::ios::binary) << contents;
  return file;
}

std::string read_file(const fs::path& path) {
  std::ostringstream contents;
  contents << std::ifstream(path, std::ios::binary).rdbuf();
  return contents.str();
}

std::vector<fs::path> find_files(const fs::path& folder, std::string_view extension) {
  std::vector<fs::path> found;
  std::error_code gone;  // A running program may delete any of it meanwhile.
  for (fs::recursive_directory_iterator entry(folder, gone); entry != end(entry);
       entry.increment(gone)) {
    if (entry->path().extension() == extension) found.push_back(entry->path());
  }
  std::sort(found.begin(), found.end());
  return found;
}

}  // namespace pacman::test
