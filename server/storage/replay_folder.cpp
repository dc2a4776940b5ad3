#include "server/storage/replay_folder.hpp"

#include <fmt/chrono.h>

#include <algorithm>
#include <cctype>
#include <map>
#include <system_error>
#include <tuple>
#include <utility>

#include "os/file.hpp"
#include "protocol/game/replay.hpp"

namespace pacman::server {
namespace {

namespace fs = std::filesystem;

// Files take whole blocks, which matters when most are short.
constexpr std::uint64_t block_bytes = 4096;

// Replays never take the disk's last reserve. They are trimmed when fewer than two reserves are
// free, until three are, so that games can go on recording meanwhile.
std::uint64_t reserve_of(const fs::space_info& disk) {
  constexpr std::uint64_t most = 8'000'000;
  return std::min<std::uint64_t>(most, disk.capacity / 10);
}

std::uint64_t excess(std::uint64_t amount, std::uint64_t limit) {
  return amount > limit ? amount - limit : 0;
}

// Empty for a replay that counts against no address.
std::string holder_in(const std::string& name) {
  const std::string stem = fs::path(name).stem().string();
  const std::string id = stem.substr(stem.rfind('-') + 1);
  return id.size() == 12 ? id.substr(8) : "";
}

// An empty file that lies beside a replay while its game runs.
fs::path running_mark(const fs::path& replay) { return replay.string() + ".running"; }

std::string_view chars_of(protocol::Bytes bytes) {
  return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

}  // namespace

std::string replay_name(std::int64_t unix_time, std::string_view room, std::uint32_t distinction,
                        std::optional<std::uint16_t> holder) {
  std::string letters(room);
  std::erase_if(letters, [](unsigned char c) { return c >= 0x80 || std::isalnum(c) == 0; });
  return fmt::format("{:%Y-%m-%d/%H%M%S}-{}-{:08x}{}{}",
                     fmt::gmtime(static_cast<std::time_t>(unix_time)), letters, distinction,
                     holder ? fmt::format("{:04x}", *holder) : "", protocol::replay_extension);
}

fs::space_info measure_disk(const fs::path& folder) {
  std::error_code every_field_is_then_the_maximum;
  return fs::space(folder, every_field_is_then_the_maximum);
}

ReplayFolder::ReplayFolder(fs::path path, std::uint64_t quota_bytes, DiskMeter disk_meter)
    : path_(std::move(path)), quota_(quota_bytes), disk_meter_(std::move(disk_meter)) {}

std::string ReplayFolder::earlier_name(const std::string& name) const {
  const fs::path path = path_ / name;
  if (fs::exists(path) || !fs::exists(path.parent_path())) return name;
  std::string start = path.stem().string();
  start.resize(start.size() - holder_in(name).size());
  for (const fs::directory_entry& entry : fs::directory_iterator(path.parent_path())) {
    const fs::path& other = entry.path();
    if (other.extension() == protocol::replay_extension && other.stem().string().starts_with(start))
      return other.lexically_relative(path_).generic_string();
  }
  return name;
}

void ReplayFolder::create(const std::string& name, protocol::Bytes bytes) {
  const fs::path path = path_ / name;
  require_room(bytes);
  fs::create_directories(path.parent_path());
  if (fs::exists(path)) {
    const os::File mark(running_mark(path), os::File::Open::existing_or_new,
                        os::File::Readers::anyone);
    return os::replace_file(path, chars_of(bytes));
  }
  try {
    os::File(path, os::File::Open::new_only, os::File::Readers::anyone).append(chars_of(bytes));
    const os::File mark(running_mark(path), os::File::Open::existing_or_new,
                        os::File::Readers::anyone);
  } catch (const std::system_error& error) {
    // With no whole header it is no replay, and a full disk would collect one for every game.
    std::error_code ignored;
    if (error.code() != std::errc::file_exists) fs::remove(path, ignored);
    throw;
  }
  used_ += block_bytes + bytes.size();
}

void ReplayFolder::append(const std::string& name, protocol::Bytes bytes) {
  require_room(bytes);
  os::File(path_ / name, os::File::Open::existing).append(chars_of(bytes));
  used_ += bytes.size();
}

void ReplayFolder::finish(const std::string& name) const {
  std::error_code ignored;
  fs::remove(running_mark(path_ / name), ignored);
}

std::string ReplayFolder::read(const std::string& name) const {
  constexpr std::size_t most_bytes = 4'000'000;
  const fs::path relative = fs::path(name).lexically_normal();
  if (relative.has_root_path() || *relative.begin() == "..") return "";
  return os::read_start(path_ / relative, most_bytes);
}

// A server that was killed leaves its marks behind.
bool ReplayFolder::is_running(const Listed& replay) const {
  constexpr std::chrono::hours longest_pause{24};
  std::error_code ignored;
  return fs::file_time_type::clock::now() - replay.written < longest_pause &&
         fs::exists(running_mark(path_ / replay.name), ignored);
}

bool ReplayFolder::is_short_of_disk() const { return shortfall(2) > 0; }

void ReplayFolder::trim(const std::set<std::string>& spared) {
  const std::uint64_t slack = quota_ / 10;
  trim_at_ = used_ + slack;  // Holds if the listing fails.

  std::vector<Listed> replays = list_oldest_first(spared);
  std::map<std::string, std::uint64_t> holdings;
  for (auto replay = replays.rbegin(); replay != replays.rend(); ++replay)
    replay->held = holdings[holder_in(replay->name)] += replay->bytes;
  std::ranges::stable_sort(replays, std::greater(), &Listed::held);
  remove_first(replays,
               std::max(excess(used_, quota_ - slack), is_short_of_disk() ? shortfall(3) : 0));
  // Spared replays alone may be over the quota, and then measuring again at once is no use.
  trim_at_ = std::max(quota_, used_ + slack);
}

int ReplayFolder::make_room(std::uint64_t bytes, const std::set<std::string>& spared) {
  const std::uint64_t needed = excess(bytes, disk_meter_(path_).available);
  if (needed == 0) return 0;
  const std::vector<Listed> replays = list_oldest_first(spared);
  std::uint64_t to_be_had = 0;
  for (const Listed& replay : replays) to_be_had += replay.bytes;
  return to_be_had < needed ? 0 : remove_first(replays, needed);
}

std::uint64_t ReplayFolder::shortfall(std::uint64_t reserves) const {
  const fs::space_info disk = disk_meter_(path_);
  return excess(reserves * reserve_of(disk), disk.available);
}

void ReplayFolder::require_room(protocol::Bytes bytes) const {
  const fs::space_info disk = disk_meter_(path_);
  // Some network file systems report a capacity of 0.
  if (disk.capacity > 0 && disk.available < reserve_of(disk) + bytes.size()) {
    throw std::runtime_error("the disk is nearly full, and the rest is kept for scores");
  }
}

// Those that may be deleted. It measures the others too.
std::vector<ReplayFolder::Listed> ReplayFolder::list_oldest_first(
    const std::set<std::string>& spared) {
  std::vector<Listed> replays;
  std::uint64_t total = 0;
  for (const fs::directory_entry& entry :
       fs::recursive_directory_iterator(path_, fs::directory_options::skip_permission_denied)) {
    std::error_code gone;
    if (entry.path().extension() != protocol::replay_extension || entry.is_symlink(gone)) continue;
    const std::uint64_t size = entry.file_size(gone);
    if (gone) continue;
    replays.push_back({entry.last_write_time(gone),
                       entry.path().lexically_relative(path_).generic_string(),
                       (size + block_bytes - 1) / block_bytes * block_bytes});
    total += replays.back().bytes;
  }
  used_ = total;
  std::erase_if(replays, [&](const Listed& replay) {
    return spared.contains(replay.name) || is_running(replay);
  });
  std::sort(replays.begin(), replays.end(), [](const Listed& one, const Listed& other) {
    return std::tie(one.written, one.name) < std::tie(other.written, other.name);
  });
  return replays;
}

int ReplayFolder::remove_first(const std::vector<Listed>& replays, std::uint64_t bytes) {
  int removed = 0;
  for (auto replay = replays.begin(); replay != replays.end() && bytes > 0; ++replay) {
    const fs::path file = path_ / replay->name;
    std::error_code ignored;
    if (!fs::remove(file, ignored)) continue;
    finish(replay->name);
    // The day's folder goes only with its last replay.
    if (replay->name.find('/') != std::string::npos) fs::remove(file.parent_path(), ignored);
    used_ -= replay->bytes;
    bytes = excess(bytes, replay->bytes);
    ++removed;
  }
  return removed;
}

}  // namespace pacman::server
