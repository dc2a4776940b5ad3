#include "client/web/services/browser_scores.hpp"

#include <algorithm>
#include <bit>
#include <ctime>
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
using protocol::ScoreEntry;
using Scores = std::vector<ScoreEntry>;

// Stands for a date that has yet to be looked for. One that was not found is 0.
constexpr std::int64_t unknown_time = -1;

std::optional<ScoreEntry> parse_score(const nlohmann::json& entry) {
  const auto word = [&](const char* key) { return entry.at(key).get<std::string>(); };
  const auto hash = protocol::token_from_hex(word("maze_hash"));
  const auto rule_set = parse_rule_set(word("rules"));
  const auto mode = parse_mode(word("mode"));
  // JSON's fractions may be too large to convert.
  const bool whole = std::ranges::none_of(entry, &nlohmann::json::is_number_float) &&
                     entry.at("score").is_number_unsigned() &&
                     entry.at("level").is_number_unsigned();
  if (!hash || !rule_set || !mode || !whole) return std::nullopt;
  return ScoreEntry{{.name = protocol::printable(word("name"), protocol::max_name_length),
                     .score = entry.at("score"),
                     .level = entry.at("level"),
                     .rule_set = *rule_set,
                     .mode = *mode,
                     .maze_name = protocol::printable(word("maze"), protocol::max_name_length),
                     .maze_hash = *hash,
                     .players = entry.value("players", 1),
                     .bot = entry.value("bot", false),
                     .time = entry.value("time", unknown_time)},
                    entry.value("replay", ""),
                    entry.value("submission", std::uint64_t{0}),
                    /*is_under_name_limit=*/false};
}

void write_scores(const Scores& scores) {
  nlohmann::json entries = nlohmann::json::array();
  for (const ScoreEntry& entry : scores) {
    const HighScore& score = entry.score;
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
                       {"submission", entry.submission},
                       {"replay", entry.replay}});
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
    // Of equal scores, the older is stored first.
    entry->score.id = static_cast<std::uint32_t>(scores.size()) + 1;
    scores.push_back(std::move(*entry));
  }
  return scores;
} catch (const nlohmann::json::exception&) {
  return std::nullopt;
}

protocol::ScoreBook stored_book() {
  return protocol::ScoreBook(stored_scores().value_or(Scores()));
}

int store_score(ScoreEntry entry) {
  std::optional<Scores> readable = stored_scores();
  if (!readable) lasting_store.set_aside(scores_key);
  Scores scores = std::move(readable).value_or(Scores());
  entry.score.id = static_cast<std::uint32_t>(scores.size()) + 1;
  entry.is_under_name_limit = false;
  std::erase_if(scores, [&](const ScoreEntry& old) {
    return old.submission != 0 && old.submission == entry.submission;
  });

  scores.push_back(entry);
  const protocol::ScoreBook book(scores);
  const std::set surplus = book.surplus(std::time(nullptr));
  std::erase_if(scores, [&](const ScoreEntry& each) { return surplus.contains(each.score.id); });
  write_scores(scores);
  return book.rank_of(entry.score);
}

void complete_old_scores() {
  Scores scores = stored_scores().value_or(Scores());
  const auto is_old = [](const ScoreEntry& entry) { return entry.score.time == unknown_time; };
  if (std::ranges::none_of(scores, is_old)) return;
  for (const std::string& key : replays_oldest_first()) {
    try {
      const protocol::Replay replay(protocol::bytes_of(bytes_of_replay(key)));
      for (ScoreEntry& entry : scores) {
        if (!is_old(entry) || !was_earned_in(entry.score, replay)) continue;
        entry.score.time = replay.header().start_time;
        entry.score.players = std::popcount(replay.header().setup.people);
        entry.replay = key;
      }
    } catch (const InputError&) {
      // A damaged replay tells nothing.
    }
  }
  for (ScoreEntry& entry : scores) {
    if (is_old(entry)) entry.score.time = 0;
  }
  write_scores(scores);
}

}  // namespace pacman::web
