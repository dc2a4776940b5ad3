#include "server/core/round.hpp"

#include <algorithm>
#include <utility>

#include "protocol/game/round_file.hpp"

namespace pacman::server {
namespace {

constexpr int ticks_between_records = ticks_per_second / 2;
// A larger field's members get only their own maze's replay, or all would fill the link at once.
constexpr std::size_t most_bytes_for_all = 40'000;

protocol::SharedBytes replay_file(std::vector<std::uint8_t> bytes) {
  return protocol::share(protocol::encode(protocol::ReplayFile{.bytes = std::move(bytes)}));
}

}  // namespace

Round::Round(Setup setup, const Roster& roster, RoomServices& services)
    : setup_(std::move(setup)),
      roster_(roster),
      services_(services),
      recorder_(setup_.recording, setup_.header, services) {}

Match& Round::add_match(std::uint8_t people, Entry entry) {
  protocol::ReplayHeader header = setup_.header;
  header.setup.people = people;
  entries_.push_back(entry);
  return *matches_.emplace_back(
      std::make_unique<Match>(size(), setup_.plan, header, recorder_, services_.scoreboard));
}

Match* Round::match_of(const Member& member) const {
  return member.is_seated() && member.match < size() ? &match(member.match) : nullptr;
}

bool Round::has_players() const {
  return std::ranges::any_of(matches_, [](const auto& each) { return each->has_players(); });
}

std::optional<int> Round::match_followed_by(const Member& member) const {
  const protocol::Follow& followed = member.followed;
  if (followed.game_id != id() || followed.match >= size()) return std::nullopt;
  return followed.match;
}

void Round::tick(Pacing::Verdict verdict) {
  const bool steps = verdict == Pacing::Verdict::step;
  if (steps) ++clock_;
  run(verdict);
  if (steps && (clock_ % ticks_between_records == 0 || clock_ == first_tick_of_play)) record();
}

void Round::record() {
  std::vector<std::uint8_t> bytes;
  if (!std::exchange(has_recorded_, true) && is_woven()) bytes = protocol::begin_round_file();
  for (int number = 0; number < size(); ++number) {
    std::vector<std::uint8_t> part = match(number).writer().take_bytes();
    if (is_woven()) {
      protocol::append_to_round(bytes, number, entry(number), part);
    } else {
      bytes = std::move(part);
    }
  }
  recorder_.append(std::move(bytes));

  if (recorder_.has_begun() || clock_ < first_tick_of_play) return;
  const Member* first = roster_.senior_player();
  recorder_.begin_play(first != nullptr ? first->client.subscriber() : std::nullopt);
}

void Round::suspend_recording() {
  for (const auto& each : matches_) each->writer().finish();
  record();
}

std::vector<protocol::SharedBytes> Round::finish_replays() {
  suspend_recording();
  recorder_.finish();
  const protocol::Bytes whole = recording();
  if (!recorder_.has_begun() || whole.empty()) return {};
  if (has_own_mazes(setup_.plan.mode) && whole.size() <= most_bytes_for_all)
    return {replay_file({whole.begin(), whole.end()})};
  std::vector<protocol::SharedBytes> files;
  for (auto& game : protocol::split_round(whole).games)
    files.push_back(replay_file(std::move(game.bytes)));
  return files;
}

Conclusion Round::conclude() {
  Conclusion conclusion = rank();
  conclusion.results.game_id = id();
  conclusion.seats_per_match = seat_count(setup_.plan.mode);
  return conclusion;
}

void Round::save(SavedRoom& saved) const {
  for (const auto& each : matches_) saved.matches.push_back(each->save());
}

}  // namespace pacman::server
