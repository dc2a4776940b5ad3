#include "server/port_mapping/lasting_mappings.hpp"

#include <map>
#include <sstream>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>

#include "os/file.hpp"

namespace pacman::server {
namespace {

namespace fs = std::filesystem;

// A note is this word, the protocol, the outside port and the inside one. It is locked while the
// program that made the mapping runs.
constexpr std::string_view note_format = "pacman-mapping-1";

// Such as "udp 19801 19800".
std::string words_for(const Mapping& mapping) {
  return (mapping.protocol == Mapping::Protocol::udp ? "udp " : "tcp ") +
         std::to_string(mapping.outside) + " " + std::to_string(mapping.inside);
}

std::optional<Mapping> read_note(const fs::path& note) {
  constexpr std::size_t max_bytes = 256;
  std::istringstream words(os::read_start(note, max_bytes));
  std::string format;
  std::string kind;
  Mapping mapping;
  words >> format >> kind >> mapping.outside >> mapping.inside;
  if (!words || format != note_format) return std::nullopt;
  if (kind == "tcp") mapping.protocol = Mapping::Protocol::tcp;
  return mapping;
}

class LastingRouter : public Router {
 public:
  LastingRouter(std::unique_ptr<Router> router, fs::path notes)
      : router_(std::move(router)), notes_(std::move(notes)) {}

  std::optional<protocol::Ip> outside_ip() override { return router_->outside_ip(); }

  // `mapping` keeps its lease, so that it is renewed as usual: a router forgets when it restarts.
  Answer add(Mapping& mapping) override {
    const Answer leased = router_->add(mapping);
    if (leased != Answer::only_permanent) return leased;
    const bool is_new = !held_.contains(words_for(mapping));
    if (is_new && !write_note(mapping)) return leased;

    Mapping lasting = mapping;
    lasting.lease = {};
    const Answer answer = router_->add(lasting);
    if (is_new && answer != Answer::granted && answer != Answer::none) remove_note(mapping);
    return answer;
  }

  void remove(const Mapping& mapping) override {
    router_->remove(mapping);
    // A router that has gone quiet may still have it.
    if (held_.contains(words_for(mapping)) && router_->outside_ip()) remove_note(mapping);
  }

 private:
  bool write_note(const Mapping& mapping) try {
    const std::string words = words_for(mapping);
    fs::create_directories(notes_);
    os::File note(notes_ / words, os::File::Open::existing_or_new);
    if (!note.try_lock()) return false;
    note.overwrite(std::string(note_format) + " " + words + "\n");
    note.sync();
    held_.emplace(words, std::move(note));
    return true;
  } catch (const std::system_error&) {
    return false;
  }

  void remove_note(const Mapping& mapping) {
    std::error_code ignored;
    fs::remove(notes_ / words_for(mapping), ignored);
    held_.erase(words_for(mapping));
  }

  std::unique_ptr<Router> router_;
  fs::path notes_;
  std::map<std::string, os::File> held_;
};

struct LeftOver {
  os::File note;
  Mapping mapping;
};

std::vector<LeftOver> take_left_overs(const fs::path& notes) {
  std::vector<LeftOver> taken;
  std::error_code error;
  for (fs::directory_iterator entry(notes, error), end; entry != end; entry.increment(error)) {
    try {
      os::File note(entry->path(), os::File::Open::existing);
      if (!note.try_lock()) continue;
      if (const std::optional<Mapping> mapping = read_note(entry->path()))
        taken.push_back({std::move(note), *mapping});
    } catch (const std::system_error&) {
      continue;  // Another run may just have removed it.
    }
  }
  return taken;
}

}  // namespace

std::unique_ptr<Router> with_lasting_mappings(std::unique_ptr<Router> router,
                                              const fs::path& notes) {
  return std::make_unique<LastingRouter>(std::move(router), notes);
}

bool has_lasting_mappings(const fs::path& notes) {
  std::error_code error;
  return !fs::is_empty(notes, error) && !error;
}

void remove_lasting_mappings(const fs::path& notes, const std::vector<RouterSearch>& searches) {
  const std::vector<LeftOver> left_overs = take_left_overs(notes);
  if (left_overs.empty()) return;
  bool was_heard = false;
  for (const RouterSearch& search : searches) {
    const std::unique_ptr<Router> router = search();
    if (!router || !router->outside_ip()) continue;
    for (const LeftOver& left : left_overs) router->remove(left.mapping);
    was_heard = router->outside_ip().has_value();
  }
  if (!was_heard) return;
  std::error_code ignored;
  for (const LeftOver& left : left_overs) fs::remove(left.note.path(), ignored);
}

}  // namespace pacman::server
