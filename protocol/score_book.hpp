// Every stored score, and the tables that they make: for all time, this week and today.
#pragma once

#include <set>
#include <string>
#include <tuple>
#include <vector>

#include "protocol/messages.hpp"

namespace pacman::protocol {

inline constexpr int scores_per_table = 20;
inline constexpr int scores_per_name = 3;  // On one table.
inline constexpr std::size_t most_scores_kept = 200'000;

// Scores share a table if these are equal. People and programs, solo and in teams, are apart.
using TableKey = std::tuple<Mode, RuleSet, MazeHash, bool, bool>;
TableKey table_of(const auto& score) {
  return TableKey(score.mode, score.rule_set, score.maze_hash, score.bot, score.players > 1);
}

// A score of no points on that game's table for lone people. Each maze has a table, and so has each
// daily challenge, but all other random mazes share one.
HighScore table_for(const GamePlan& plan);
GetTable request_for_table(const HighScore& like, Period period);

struct ScoreEntry {
  HighScore score;
  std::string replay;            // What its archive knows that by. Empty if there is none.
  std::uint64_t submission = 0;  // A later score with the same one replaces this. 0 is none.
  // Not so for a lone player's own scores, or for those of the first release.
  bool is_under_name_limit = true;
  std::size_t name_hash = 0;  // A book fills it in.
};

// It never changes, so threads can share it.
class ScoreBook {
 public:
  // Of two equal scores, the one with the lower id ranks higher.
  explicit ScoreBook(std::vector<ScoreEntry> entries = {});

  // Table by table, best first.
  const std::vector<ScoreEntry>& entries() const { return entries_; }
  const ScoreEntry* find(std::uint32_t id) const;

  std::optional<std::uint32_t> best(const HighScore& like) const;
  // The first so many of every table for all time.
  std::vector<HighScore> listed(int most = scores_per_table) const;
  // Times are Unix seconds.
  ScoreTable table(const GetTable& asked, std::int64_t now, PersonId person = nobody) const;
  // On its table for all time, from 1. 0 if it is not listed there.
  int rank_of(const HighScore& score) const;
  // Those of the scores that any table lists.
  std::set<std::string> listed_replays(std::int64_t now) const;

  // The ids of scores that need not be kept: they are on no table, will be on none, and are
  // nobody's best. Past `most_scores_kept`, the largest table also loses its last.
  std::set<std::uint32_t> surplus(std::int64_t now) const;

 private:
  // What a table's walk needs of an entry, so that one of 100,000 fits in a tick many times over.
  struct Row {
    bool shows_since(std::int64_t start) const {
      return time >= start && crowded_out_until < start;
    }

    std::int64_t time = 0;
    std::int64_t crowded_out_until = -1;  // When the name's better scores last filled its share.
    PersonId person = nobody;
    std::uint32_t id = 0;
  };
  struct Span {
    std::size_t begin = 0;
    std::size_t end = 0;
  };

  void index(Span table);
  Span span_of(const TableKey& key) const;
  std::vector<std::size_t> first_shown(Span table, std::int64_t since, int most) const;

  std::vector<ScoreEntry> entries_;
  std::vector<Row> rows_;
  std::vector<Span> tables_;
};

}  // namespace pacman::protocol
