#include "protocol/score_book.hpp"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

#include "protocol/daily.hpp"
#include "protocol/text.hpp"

namespace pacman::protocol {
namespace {

bool is_listed_before(const ScoreEntry& one, const ScoreEntry& other) {
  return std::tuple(table_of(one.score), other.score.score, one.score.id) <
         std::tuple(table_of(other.score), one.score.score, other.score.id);
}

std::int64_t start_of(Period period, std::int64_t now) {
  const Day today = day_at(now);
  if (period == Period::all_time) return 0;
  const std::chrono::days since_monday = std::chrono::weekday(today) - std::chrono::Monday;
  return protocol::start_of(period == Period::day ? today : today - since_monday);
}

}  // namespace

HighScore table_for(const GamePlan& plan) {
  const std::optional day = daily_of(plan);
  const std::string name = day ? date_of(*day) : plan.maze_name;
  const bool is_random = plan.maze_name == random_maze_name;
  return {.rule_set = plan.rule_set,
          .mode = plan.mode,
          .maze_name = name,
          .maze_hash = hash_bytes(bytes_of(is_random ? name : plan.maze->text()))};
}

GetTable request_for_table(const HighScore& like, Period period) {
  return {.rule_set = like.rule_set,
          .mode = like.mode,
          .maze_hash = like.maze_hash,
          .players = like.players,
          .bot = like.bot,
          .period = period};
}

ScoreBook::ScoreBook(std::vector<ScoreEntry> entries) : entries_(std::move(entries)) {
  // Most books are the last one with a few more.
  const auto unsorted = std::is_sorted_until(entries_.begin(), entries_.end(), is_listed_before);
  std::stable_sort(unsorted, entries_.end(), is_listed_before);
  std::inplace_merge(entries_.begin(), unsorted, entries_.end(), is_listed_before);
  for (std::size_t at = 0; at < entries_.size(); ++at) {
    if (at == 0 || table_of(entries_[at].score) != table_of(entries_[at - 1].score))
      tables_.push_back({at, at});
    ++tables_.back().end;
  }
  rows_.reserve(entries_.size());
  for (const Span table : tables_) index(table);
}

void ScoreBook::index(Span table) {
  // For each name, the latest times of its better scores, the oldest first.
  using Times = std::array<std::int64_t, scores_per_name>;
  Times none;
  none.fill(-1);
  std::unordered_map<std::size_t, Times> latest(table.end - table.begin);
  for (std::size_t at = table.begin; at < table.end; ++at) {
    ScoreEntry& entry = entries_[at];
    if (entry.name_hash == 0)
      entry.name_hash = std::hash<std::string>()(comparable_name(entry.score.name));
    Row& row = rows_.emplace_back(Row{.time = std::max<std::int64_t>(entry.score.time, 0),
                                      .person = entry.score.person,
                                      .id = entry.score.id});
    if (!entry.is_under_name_limit) continue;
    Times& times = latest.try_emplace(entry.name_hash, none).first->second;
    row.crowded_out_until = times[0];
    times[0] = std::max(times[0], row.time);
    std::ranges::sort(times);
  }
}

ScoreBook::Span ScoreBook::span_of(const TableKey& key) const {
  const auto table_at = [this](Span table) { return table_of(entries_[table.begin].score); };
  const auto found = std::ranges::lower_bound(tables_, key, {}, table_at);
  return found != tables_.end() && table_at(*found) == key ? *found : Span{};
}

std::vector<std::size_t> ScoreBook::first_shown(Span table, std::int64_t since, int most) const {
  std::vector<std::size_t> shown;
  for (std::size_t at = table.begin; at < table.end && std::ssize(shown) < most; ++at) {
    if (rows_[at].shows_since(since)) shown.push_back(at);
  }
  return shown;
}

const ScoreEntry* ScoreBook::find(std::uint32_t id) const {
  const auto found = std::ranges::find(rows_, id, &Row::id);
  return found != rows_.end() ? &entries_[found - rows_.begin()] : nullptr;
}

std::optional<std::uint32_t> ScoreBook::best(const HighScore& like) const {
  const Span table = span_of(table_of(like));
  return table.end > 0 ? std::optional(entries_[table.begin].score.score) : std::nullopt;
}

std::vector<HighScore> ScoreBook::listed(int most) const {
  std::vector<HighScore> scores;
  for (const Span table : tables_) {
    for (const std::size_t at : first_shown(table, 0, most)) scores.push_back(entries_[at].score);
  }
  return scores;
}

ScoreTable ScoreBook::table(const GetTable& asked, std::int64_t now, PersonId person) const {
  const Span span = span_of(table_of(asked));
  const std::int64_t since = start_of(asked.period, now);
  ScoreTable table{.serial = asked.serial};
  for (const std::size_t at : first_shown(span, since, scores_per_table))
    table.scores.push_back(entries_[at].score);
  int ahead = 0;
  for (std::size_t at = span.begin; at < span.end && person != nobody; ++at) {
    if (rows_[at].person == person && rows_[at].time >= since) {
      table.own = {entries_[at].score};
      table.own_place = ahead + 1;
      break;
    }
    ahead += rows_[at].shows_since(since) ? 1 : 0;
  }
  return table;
}

int ScoreBook::rank_of(const HighScore& score) const {
  const std::vector<std::size_t> shown = first_shown(span_of(table_of(score)), 0, scores_per_table);
  const auto found =
      std::ranges::find(shown, score.id, [this](std::size_t at) { return rows_[at].id; });
  return found != shown.end() ? static_cast<int>(found - shown.begin()) + 1 : 0;
}

std::set<std::string> ScoreBook::listed_replays(std::int64_t now) const {
  std::set<std::string> replays;
  for (const Span table : tables_) {
    for (const Period period : {Period::all_time, Period::week, Period::day}) {
      for (const std::size_t at : first_shown(table, start_of(period, now), scores_per_table))
        replays.insert(entries_[at].replay);
    }
  }
  replays.erase("");
  return replays;
}

std::set<std::uint32_t> ScoreBook::surplus(std::int64_t now) const {
  std::set<std::uint32_t> ids;
  const std::int64_t week = start_of(Period::week, now);
  for (const Span table : tables_) {
    const std::vector<std::size_t> listed = first_shown(table, 0, scores_per_table);
    std::unordered_set<std::size_t> holders(table.end - table.begin);
    for (std::size_t at = table.begin; at < table.end; ++at) {
      const Row& row = rows_[at];
      // Scores from before people were remembered have only a name.
      const bool is_best =
          holders.insert(row.person != nobody ? row.person : entries_[at].name_hash).second;
      const bool may_show = row.time >= week && row.shows_since(start_of(Period::day, row.time));
      if (!is_best && !may_show && !std::ranges::binary_search(listed, at)) ids.insert(row.id);
    }
  }
  const auto size_of = [](Span table) { return table.end - table.begin; };
  Span largest = tables_.empty() ? Span{} : std::ranges::max(tables_, {}, size_of);
  while (rows_.size() - ids.size() > most_scores_kept && size_of(largest) > scores_per_table)
    ids.insert(rows_[--largest.end].id);
  return ids;
}

}  // namespace pacman::protocol
