#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace pacman::test {

// A new, empty folder, removed with all that it holds at the end of the scope.
class TempFolder {
 public:
  TempFolder();
  ~TempFolder();
  TempFolder(const TempFolder&) = delete;
  TempFolder& operator=(const TempFolder&) = delete;

  const std::filesystem::path& path() const { return path_; }
  std::filesystem::path operator/(std::string_view name) const { return path_ / name; }

  // Writes a file, with any folders that its name needs, and returns its path.
  std::filesystem::path write(std::string_view name, std::string_view contents) const;

 private:
  std::filesystem::path path_;
};

// Empty if there is no such file.
std::string read_file(const std::filesystem::path& path);

// Every file at any depth whose name ends in `extension` (".pacreplay"), sorted by path.
std::vector<std::filesystem::path> find_files(const std::filesystem::path& folder,
                                              std::string_view extension);

}  // namespace pacman::test
