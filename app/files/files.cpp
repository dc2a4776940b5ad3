#include "app/files/files.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <memory>
#include <system_error>

#include <pacman/input_error.hpp>

namespace pacman::app {
namespace {

namespace fs = std::filesystem;

struct Closer {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, Closer>;

fs::path user_folder(const char* variable, const char* under_home) {
  const char* chosen = std::getenv(variable);
  if (chosen != nullptr && chosen[0] == '/') return fs::path(chosen) / "pacman";
  const char* home = std::getenv("HOME");
  return fs::path(home != nullptr ? home : "") / under_home / "pacman";
}

}  // namespace

std::string read_file(const fs::path& path, std::size_t max_bytes) {
  const auto unreadable = [&] {
    return InputError(path.string() + ": " + std::generic_category().message(errno));
  };
  const File file(std::fopen(path.c_str(), "rb"));
  if (!file) throw unreadable();

  constexpr std::size_t piece = 65536;
  std::string contents;
  while (std::feof(file.get()) == 0 && contents.size() <= max_bytes) {
    const std::size_t filled = contents.size();
    contents.resize(filled + piece);
    contents.resize(filled + std::fread(contents.data() + filled, 1, piece, file.get()));
    if (std::ferror(file.get()) != 0) throw unreadable();
  }
  if (contents.size() > max_bytes) {
    throw InputError(path.string() + ": larger than the limit of " + std::to_string(max_bytes) +
                     " bytes");
  }
  return contents;
}

void replace_file(const fs::path& path, std::string_view contents) {
  if (path.has_parent_path()) fs::create_directories(path.parent_path());
  std::string draft = path.string() + ".XXXXXX";
  const File file(fdopen(mkostemp(draft.data(), O_CLOEXEC), "wb"));
  const bool replaced =
      file && std::fwrite(contents.data(), 1, contents.size(), file.get()) == contents.size() &&
      std::fflush(file.get()) == 0 && fsync(fileno(file.get())) == 0 &&
      std::rename(draft.c_str(), path.c_str()) == 0;
  if (replaced) return;
  const int cause = errno;
  unlink(draft.c_str());
  throw std::system_error(cause, std::generic_category(), "cannot write " + path.string());
}

fs::path config_folder() { return user_folder("XDG_CONFIG_HOME", ".config"); }
fs::path data_folder() { return user_folder("XDG_DATA_HOME", ".local/share"); }
fs::path state_folder() { return user_folder("XDG_STATE_HOME", ".local/state"); }

}  // namespace pacman::app
