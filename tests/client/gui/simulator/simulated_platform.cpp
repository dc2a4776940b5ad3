#include "tests/client/gui/simulator/simulated_platform.hpp"

#include <utility>

#include "client/in_process/in_process_client.hpp"
#include "client/in_process/saved_players.hpp"

namespace pacman::test {
namespace {

class SimulatedLocalServer : public gui::LocalServer {
 public:
  SimulatedLocalServer(std::shared_ptr<SimulatedServer> server, bool alone,
                       SimulatedPlatform::Router router, bool serves_page)
      : server_(std::move(server)), router_(std::move(router)) {
    if (!alone)
      entrances_ =
          gui::Entrances{{.server = server_->address(), .key = server_->core().fingerprint()}};
    if (entrances_ && serves_page) entrances_->nearby.page.emplace();
  }

  std::unique_ptr<client::Transport> connect() override {
    return std::make_unique<client::InProcessClientEnd>(server_->in_process());
  }
  std::string fingerprint() const override { return server_->core().fingerprint(); }
  std::optional<gui::Entrances> entrances() const override { return entrances_; }
  void open_to_internet(gui::Forwarding wanted) override {
    if (router_ && entrances_) router_(wanted, *entrances_);
  }
  std::optional<Sentence> take_problem() override { return std::exchange(problem, std::nullopt); }

  std::optional<Sentence> problem;

 private:
  std::shared_ptr<SimulatedServer> server_;
  SimulatedPlatform::Router router_;
  std::optional<gui::Entrances> entrances_;
};

// Starts from what the machine remembers, and leaves what it has learnt there.
class BorrowedKeyring : public MemoryKeyring {
 public:
  explicit BorrowedKeyring(MemoryKeyring& kept) : MemoryKeyring(kept), kept_(kept) {}
  ~BorrowedKeyring() override { kept_ = static_cast<const MemoryKeyring&>(*this); }

 private:
  MemoryKeyring& kept_;
};

}  // namespace

gui::FolderEntry MemoryFolder::find(const std::string& typed, const std::string& /*folder*/) {
  return {typed, typed, typed.empty()};
}

std::vector<gui::FolderEntry> MemoryFolder::list(const std::string& /*folder*/) {
  std::vector<gui::FolderEntry> entries;
  entries.reserve(files.size());
  for (const auto& [name, text] : files) entries.push_back({name, name});
  return entries;
}

gui::UserFile MemoryFolder::read(const std::string& path) {
  if (!files.contains(path)) throw InputError(path + ": No such file");
  return {path, files.at(path), path};
}

std::vector<std::string> MemoryShelf::names_in(const std::string& folder) {
  std::vector<std::string> names;
  for (const auto& [key, bytes] : kept) {
    if (key.starts_with(folder)) names.push_back(key.substr(folder.size()));
  }
  return names;
}

// No name can be resolved here.
std::unique_ptr<client::Transport> SimulatedPlatform::connect(const protocol::HostAndPort& server) {
  std::vector<protocol::Address> addresses;
  if (const auto ip = protocol::parse_ip(server.host)) addresses.push_back({*ip, server.port});
  return std::make_unique<SimulatedSocket>(network_, protocol::Address{ip_}, addresses);
}

std::unique_ptr<client::Transport> SimulatedPlatform::open_lan() {
  return connect({to_string(SimulatedNetwork::broadcast_ip())});
}

std::unique_ptr<gui::LocalServer> SimulatedPlatform::start(const gui::HostOptions& options) {
  std::optional<protocol::Address> address;
  if (!options.alone || options.port)
    address = {ip_, options.port.value_or(protocol::default_port)};
  const server::Config config{.name = options.name,
                              .password = options.password,
                              .key_seed = {ip_.bytes.back()},
                              .default_game = options.game,
                              .resumes_rooms = options.resumes};
  if (std::exchange(archive_is_for_lone_game_, options.alone) != options.alone)
    std::swap(archive.stored, other_rooms_);
  auto server = std::make_shared<SimulatedServer>(network_, address, config, archive);
  hosted_ = server;
  auto local =
      std::make_unique<SimulatedLocalServer>(std::move(server), options.alone, router, serves_page);
  local->problem = storage_problem;
  if (options.open_port) local->open_to_internet(gui::Forwarding::leased);
  return local;
}

std::vector<server::RoomStore::Entry> SimulatedPlatform::saved_rooms(bool alone) const {
  std::vector<server::RoomStore::Entry> rooms;
  for (const auto& [key, room] : alone == archive_is_for_lone_game_ ? archive.stored : other_rooms_)
    rooms.push_back(room);
  return rooms;
}

std::vector<std::string> SimulatedPlatform::saved_players(bool alone) {
  return client::saved_players(saved_rooms(alone), alone);
}

bool SimulatedPlatform::last_room_had_password() {
  return client::had_password(saved_rooms(/*alone=*/false), protocol::Key{ip_.bytes.back()});
}

std::unique_ptr<client::Keyring> SimulatedPlatform::open_keyring(
    const protocol::HostAndPort& server) {
  keyrings_[to_string(server)].own = secret;
  return std::make_unique<BorrowedKeyring>(keyrings_[to_string(server)]);
}

std::vector<gui::StoredReplay> SimulatedPlatform::list_replays(std::size_t most) {
  std::vector<gui::StoredReplay> replays;
  for (std::size_t index = archive.replays.size(); index-- > 0 && replays.size() < most;) {
    if (!archive.replays[index].empty())
      replays.push_back({std::to_string(index), "replay " + std::to_string(index)});
  }
  return replays;
}

std::string SimulatedPlatform::read_replay(const std::string& id, std::size_t most) {
  const std::vector<std::uint8_t>& bytes = archive.replays.at(std::stoul(id));
  return std::string(bytes.begin(), bytes.end()).substr(0, most);
}

// It is always the first minute of a year.
std::optional<std::tm> SimulatedPlatform::local_time(std::int64_t /*unix_seconds*/) const {
  return std::tm{.tm_mday = 1};
}

}  // namespace pacman::test
