#include "client/desktop/services/disk_user_files.hpp"

#include <algorithm>
#include <filesystem>
#include <tuple>

#include "app/files/files.hpp"
#include "os/file.hpp"
#include "os/user.hpp"

namespace pacman::desktop {
namespace {

// As a shell or a file manager gives it: perhaps in quotes, or from "~".
std::filesystem::path path_as_typed(std::string typed) {
  if (typed.size() > 1 && (typed[0] == '"' || typed[0] == '\'') && typed.back() == typed[0]) {
    typed = typed.substr(1, typed.size() - 2);
  }
  if (typed == "~") return os::home_folder();
  if (typed.starts_with("~/")) return os::home_folder() / typed.substr(2);
  return typed;
}

}  // namespace

gui::FolderEntry DiskUserFiles::find(const std::string& typed, const std::string& folder) {
  std::error_code error;
  const auto path = std::filesystem::canonical(
      std::filesystem::path(folder.empty() ? "." : folder) / path_as_typed(typed), error);
  if (error) throw InputError(tr("{file}: {cause}", typed, error.message()));
  return {path.filename().string(), path.string(), std::filesystem::is_directory(path, error)};
}

std::vector<gui::FolderEntry> DiskUserFiles::list(const std::string& folder) {
  // Any file in a larger folder can still be typed.
  constexpr std::size_t most_listed = 1000;
  const std::filesystem::path path(folder);
  std::vector<gui::FolderEntry> entries;
  std::error_code error;
  std::filesystem::directory_iterator entry(path, error);
  if (error) throw InputError(tr("{file}: {cause}", folder, error.message()));
  for (; entry != end(entry) && entries.size() < most_listed; entry.increment(error)) {
    const std::string name = entry->path().filename().string();
    const bool is_folder = entry->is_directory(error);
    if (name.starts_with('.') || (!is_folder && entry->file_size(error) > most_bytes)) continue;
    entries.push_back({name, entry->path().string(), is_folder});
  }
  std::sort(entries.begin(), entries.end(), [](const auto& one, const auto& other) {
    return std::tie(other.is_folder, one.name) < std::tie(one.is_folder, other.name);
  });
  if (path.has_relative_path())
    entries.insert(entries.begin(), {"..", path.parent_path().string(), true});
  return entries;
}

gui::UserFile DiskUserFiles::read(const std::string& path) {
  // A pipe or a device would keep the window waiting.
  std::error_code error;
  if (std::filesystem::is_other(path, error))
    throw InputError(tr("{file} is not a plain file.", path));
  return {std::filesystem::path(path).filename().string(), app::read_file(path, most_bytes), path};
}

std::string DiskUserFiles::save(const std::string& name, std::string_view bytes) {
  std::filesystem::path folder = os::home_folder();
  if (std::filesystem::is_directory(folder / "Downloads")) folder /= "Downloads";
  const std::filesystem::path wanted(name);
  std::filesystem::path path = folder / wanted;
  for (int number = 2; std::filesystem::exists(std::filesystem::symlink_status(path)); ++number)
    path = folder /
           (wanted.stem().string() + "-" + std::to_string(number) + wanted.extension().string());
  os::replace_file(path, bytes);
  return path.string();
}

}  // namespace pacman::desktop
