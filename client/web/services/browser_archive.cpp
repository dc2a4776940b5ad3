#include "client/web/services/browser_archive.hpp"

#include <ctime>
#include <nlohmann/json.hpp>
#include <tuple>

#include <pacman/names.hpp>

#include "client/web/services/store.hpp"
#include "protocol/crypto.hpp"
#include "protocol/text.hpp"

namespace pacman::web {
namespace {

using protocol::HighScore;
using Scores = std::vector<HighScore>;

constexpr const char* scores_key = "scores.json";
constexpr std::ptrdiff_t scores_per_table = 20;

auto table_of(const HighScore& score) {
  return std::tuple(score.mode, score.rule_set, score.maze_hash);
}

// Nothing if any part cannot be read.
std::optional<Scores> parse_scores(const std::string& text) try {
  Scores scores;
  for (const nlohmann::json& entry : nlohmann::json::parse(text).get<nlohmann::json::array_t>()) {
    const auto word = [&](const char* key) { return entry.at(key).get<std::string>(); };
    const auto hash = protocol::token_from_hex(word("maze_hash"));
    const auto rule_set = parse_rule_set(word("rules"));
    const auto mode = parse_mode(word("mode"));
    const bool whole =
        entry.at("score").is_number_unsigned() && entry.at("level").is_number_unsigned();
    if (!hash || !rule_set || !mode || !whole) return std::nullopt;
    scores.push_back({.name = protocol::printable(word("name"), protocol::max_name_length),
                      .score = entry.at("score"),
                      .level = entry.at("level"),
                      .rule_set = *rule_set,
                      .mode = *mode,
                      .maze_name = protocol::printable(word("maze"), protocol::max_name_length),
                      .maze_hash = *hash});
  }
  return scores;
} catch (const std::exception&) {
  return std::nullopt;
}

std::string text_of(const Scores& scores) {
  nlohmann::json entries = nlohmann::json::array();
  for (const HighScore& score : scores) {
    entries.push_back({{"name", score.name},
                       {"score", score.score},
                       {"level", score.level},
                       {"rules", name_of(score.rule_set)},
                       {"mode", name_of(score.mode)},
                       {"maze", score.maze_name},
                       {"maze_hash", protocol::to_hex(score.maze_hash)}});
  }
  return entries.dump();
}

// Returns its rank from 1, or 0 if it misses its table. Of equal scores, the older comes first.
int insert_score(Scores& scores, const HighScore& score) {
  const auto first = std::ranges::lower_bound(scores, table_of(score), {}, table_of);
  const auto last = std::ranges::upper_bound(scores, table_of(score), {}, table_of);
  const auto place =
      std::ranges::upper_bound(first, last, score.score, std::greater(), &HighScore::score);
  const std::ptrdiff_t ahead = place - first;
  if (ahead >= scores_per_table) return 0;
  const std::ptrdiff_t table_end = last - scores.begin();
  const bool was_full = last - first >= scores_per_table;
  scores.insert(place, score);
  if (was_full) scores.erase(scores.begin() + table_end);
  return static_cast<int>(ahead) + 1;
}

}  // namespace

std::optional<Scores> stored_scores() {
  return parse_scores(lasting_store.read(scores_key).value_or("[]"));
}

BrowserArchive::BrowserArchive(gui::PlayerStorage& storage, gui::Log& log)
    : storage_(storage),
      log_(log),
      scores_(std::make_shared<Scores>(stored_scores().value_or(Scores()))) {}

std::int64_t BrowserArchive::calendar_time() { return std::time(nullptr); }

std::optional<server::RecordingId> BrowserArchive::begin_replay(std::string_view /*room*/) {
  return ++last_recording_;
}

void BrowserArchive::append_replay(server::RecordingId replay, std::vector<std::uint8_t> bytes) {
  std::vector<std::uint8_t>& recording = recordings_[replay];
  recording.insert(recording.end(), bytes.begin(), bytes.end());
}

void BrowserArchive::end_replay(server::RecordingId replay) try {
  if (const auto recording = recordings_.extract(replay)) storage_.keep_replay(recording.mapped());
} catch (const std::runtime_error& error) {
  log_.warning(std::string("The replay was not kept. ") + error.what());
}

void BrowserArchive::submit_score(server::SubmissionId submission, HighScore score,
                                  std::optional<server::RecordingId> /*replay*/) try {
  // They are read afresh, as another tab may have added to them.
  std::optional<Scores> scores = stored_scores();
  if (!scores) {
    log_.warning("The high scores were damaged, and are now " +
                 lasting_store.set_aside(scores_key));
    scores = Scores();
  }
  const int rank = insert_score(*scores, score);
  lasting_store.write(scores_key, text_of(*scores));
  scores_ = std::make_shared<Scores>(std::move(*scores));
  if (rank > 0) ranked_.push_back({submission, rank});
} catch (const std::runtime_error& error) {
  log_.warning(std::string("The score was not kept. ") + error.what());
}

}  // namespace pacman::web
