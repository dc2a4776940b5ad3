#include "client/web/services/browser_scores.hpp"

#include <algorithm>
#include <bit>
#include <nlohmann/json.hpp>
#include <tuple>

#include <pacman/names.hpp>

#include "client/web/services/browser_replays.hpp"
#include "client/web/services/store.hpp"
#include "protocol/crypto.hpp"
#include "protocol/game/replay.hpp"
#include "protocol/text.hpp"

namespace pacman::web {
namespace {

using protocol::HighScore;
using Scores = std::vector<StoredScore>;

constexpr std::ptrdiff_t scores_per_table = 20;
// Stands for a date that has yet to be looked for. One that was not found is 0.
constexpr std::int64_t unknown_time = -1;

auto table_of(const StoredScore& entry) {
  const HighScore& score = entry.score;
  return std::tuple(score.mode, score.rule_set, score.maze_hash, score.players > 1, score.bot);
}

bool is_listed_before(const StoredScore& one, const StoredScore& other) {
  return std::tuple(table_of(one), other.score.score) <
         std::tuple(table_of(other), one.score.score);
}

std::optional<StoredScore> parse_score(const nlohmann::json& entry) {
  const auto word = [&](const char* key) { return entry.at(key).get<std::string>(); };
  const auto hash = protocol::token_from_hex(word("maze_hash"));
  const auto rule_set = parse_rule_set(word("rules"));
  const auto mode = parse_mode(word("mode"));
  // JSON's fractions may be too large to convert.
  const bool whole = std::ranges::none_of(entry, &nlohmann::json::is_number_float) &&
                     entry.at("score").is_number_unsigned() &&
                     entry.at("level").is_number_unsigned();
  if (!hash || !rule_set || !mode || !whole) return std::nullopt;
  return StoredScore{{.name = protocol::printable(word("name"), protocol::max_name_length),
                      .score = entry.at("score"),
                      .level = entry.at("level"),
                      .rule_set = *rule_set,
                      .mode = *mode,
                      .maze_name = protocol::printable(word("maze"), protocol::max_name_length),
                      .maze_hash = *hash,
                      .players = entry.value("players", 1),
                      .bot = entry.value("bot", false),
                      .time = entry.value("time", unknown_time)},
                     entry.value("submission", server::SubmissionId{0}),
                     entry.value("replay", "")};
}

void write_scores(const Scores& scores) {
  nlohmann::json entries = nlohmann::json::array();
  for (const auto& [score, submission, replay] : scores) {
    entries.push_back({{"name", score.name},
                       {"score", score.score},
                       {"level", score.level},
                       {"rules", name_of(score.rule_set)},
                       {"mode", name_of(score.mode)},
                       {"maze", score.maze_name},
                       {"maze_hash", protocol::to_hex(score.maze_hash)},
                       {"players", score.players},
                       {"bot", score.bot},
                       {"time", score.time},
                       {"submission", submission},
                       {"replay", replay}});
  }
  lasting_store.write(scores_key, entries.dump());
}

// Leaving clears a seat, so an abandoned game has its scores a tick before its end.
bool was_earned_in(const HighScore& score, const protocol::Replay& replay) {
  const protocol::ReplayHeader& header = replay.header();
  if (header.rule_set != score.rule_set || header.setup.mode != score.mode ||
      header.maze_name != score.maze_name) {
    return false;
  }
  const std::uint32_t last = replay.last_state().tick;
  const auto has_it = [&](std::uint32_t tick) {
    const GameState state = replay.state_at(tick);
    return std::ranges::count(state.seats, score.score, &Seat::score) > 0;
  };
  return replay.score() == score.score || has_it(last) || has_it(last - std::min(last, 1U));
}

}  // namespace

std::optional<Scores> stored_scores() try {
  const std::string text = lasting_store.read(scores_key).value_or("[]");
  Scores scores;
  for (const nlohmann::json& json : nlohmann::json::parse(text).get<nlohmann::json::array_t>()) {
    std::optional entry = parse_score(json);
    if (!entry) return std::nullopt;
    scores.push_back(std::move(*entry));
  }
  std::ranges::stable_sort(scores, is_listed_before);
  return scores;
} catch (const nlohmann::json::exception&) {
  return std::nullopt;
}

std::vector<HighScore> high_scores_of(const Scores& scores) {
  std::vector<HighScore> high_scores(scores.size());
  std::ranges::transform(scores, high_scores.begin(), &StoredScore::score);
  return high_scores;
}

int store_score(const StoredScore& entry) {
  std::optional<Scores> readable = stored_scores();
  if (!readable) lasting_store.set_aside(scores_key);
  Scores scores = std::move(readable).value_or(Scores());
  std::erase_if(scores, [&](const StoredScore& old) {
    return old.submission != 0 && old.submission == entry.submission;
  });

  // Of equal scores, the older comes first.
  const auto place =
      scores.insert(std::ranges::upper_bound(scores, entry, is_listed_before), entry);
  const auto first = std::ranges::lower_bound(scores, table_of(entry), {}, table_of);
  const auto end = std::ranges::upper_bound(scores, table_of(entry), {}, table_of);
  const std::ptrdiff_t rank = place - first + 1;
  if (end - first > scores_per_table) scores.erase(end - 1);
  write_scores(scores);
  return rank <= scores_per_table ? static_cast<int>(rank) : 0;
}

void complete_old_scores() {
  Scores scores = stored_scores().value_or(Scores());
  const auto is_old = [](const StoredScore& entry) { return entry.score.time == unknown_time; };
  if (std::ranges::none_of(scores, is_old)) return;
  for (const std::string& key : replays_oldest_first()) {
    try {
      const protocol::Replay replay(protocol::bytes_of(bytes_of_replay(key)));
      for (StoredScore& entry : scores) {
        if (!is_old(entry) || !was_earned_in(entry.score, replay)) continue;
        entry.score.time = replay.header().start_time;
        entry.score.players = std::popcount(replay.header().setup.people);
        entry.replay = key;
      }
    } catch (const InputError&) {
      // A damaged replay tells nothing.
    }
  }
  for (StoredScore& entry : scores) {
    if (is_old(entry)) entry.score.time = 0;
  }
  write_scores(scores);
}

}  // namespace pacman::web
