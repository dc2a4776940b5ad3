#include "server/storage/replay_folder.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <cerrno>
#include <cstdio>
#include <ctime>
#include <system_error>
#include <utility>
#include <vector>

#include "protocol/game/replay.hpp"

namespace pacman::server {
namespace {

namespace fs = std::filesystem;

// Files take whole blocks, which matters when most are short.
constexpr std::uint64_t block_bytes = 4096;

struct StoredReplay {
  std::pair<std::int64_t, std::int64_t> written;  // Seconds and nanoseconds.
  std::string name;
  std::uint64_t bytes = 0;
  auto operator<=>(const StoredReplay&) const = default;
};

std::vector<StoredReplay> list_replays(const fs::path& folder) {
  std::vector<StoredReplay> replays;
  const std::size_t prefix = (folder / "").native().size();
  for (const auto& entry :
       fs::recursive_directory_iterator(folder, fs::directory_options::skip_permission_denied)) {
    const std::string& path = entry.path().native();
    struct stat status {};
    if (path.ends_with(protocol::replay_extension) && lstat(path.c_str(), &status) == 0 &&
        S_ISREG(status.st_mode)) {
      replays.push_back({{status.st_mtim.tv_sec, status.st_mtim.tv_nsec},
                         path.substr(prefix),
                         (status.st_size + block_bytes - 1) / block_bytes * block_bytes});
    }
  }
  return replays;
}

}  // namespace

std::string replay_name(std::int64_t unix_time, std::string_view room, std::uint32_t distinction) {
  const std::time_t time = unix_time;
  std::tm calendar{};
  std::array<char, 32> text{};
  std::strftime(text.data(), text.size(), "%Y-%m-%d/%H%M%S-", gmtime_r(&time, &calendar));
  std::string name = text.data();
  for (const unsigned char letter : room) {
    if (letter < 0x80 && std::isalnum(letter) != 0) name += static_cast<char>(letter);
  }
  std::snprintf(text.data(), text.size(), "-%08x", distinction);
  return name.append(text.data()).append(protocol::replay_extension);
}

ReplayFolder::ReplayFolder(fs::path path, std::uint64_t quota_bytes)
    : path_(std::move(path)), quota_(quota_bytes) {}

void ReplayFolder::create(const std::string& name, protocol::Bytes bytes) {
  const fs::path file = path_ / name;
  fs::create_directories(file.parent_path());
  write(file, O_CREAT | O_EXCL, bytes);
  used_ += block_bytes;
}

void ReplayFolder::append(const std::string& name, protocol::Bytes bytes) {
  write(path_ / name, O_APPEND, bytes);
}

void ReplayFolder::write(const fs::path& file, int flags, protocol::Bytes bytes) {
  const int descriptor = open(file.c_str(), O_WRONLY | O_CLOEXEC | flags, 0666);
  if (descriptor < 0) throw std::system_error(errno, std::generic_category(), file);
  int error = 0;
  // A disk that fills up takes part of one write, and gives its reason on the next.
  while (!bytes.empty() && error == 0) {
    if (const auto count = ::write(descriptor, bytes.data(), bytes.size()); count >= 0) {
      bytes = bytes.subspan(count);
      used_ += count;
    } else if (errno != EINTR) {
      error = errno;
    }
  }
  if (close(descriptor) != 0 && error == 0) error = errno;
  if (error == 0) return;
  // With no whole header it is no replay, and a full disk would collect one for every game.
  if ((flags & O_CREAT) != 0) unlink(file.c_str());
  throw std::system_error(error, std::generic_category(), file);
}

void ReplayFolder::trim(const std::set<std::string>& spared) {
  const std::uint64_t slack = quota_ / 10;
  trim_at_ = used_ + slack;  // Holds if the listing fails.

  std::vector<StoredReplay> replays = list_replays(path_);
  used_ = 0;
  for (const StoredReplay& replay : replays) used_ += replay.bytes;

  if (used_ > quota_ - slack) {
    std::sort(replays.begin(), replays.end());
    for (const StoredReplay& replay : replays) {
      const fs::path file = path_ / replay.name;
      if (spared.contains(replay.name) || unlink(file.c_str()) != 0) continue;
      // Goes only with the day's last replay.
      if (replay.name.find('/') != std::string::npos) rmdir(file.parent_path().c_str());
      used_ -= replay.bytes;
      if (used_ <= quota_ - slack) break;
    }
  }
  // Spared replays alone may be over the quota, and then measuring again at once is no use.
  trim_at_ = std::max(quota_, used_ + slack);
}

}  // namespace pacman::server
