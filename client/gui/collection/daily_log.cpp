#include "client/gui/collection/daily_log.hpp"

#include <nlohmann/json.hpp>

#include "protocol/sharing/excerpt.hpp"

namespace pacman::gui {
namespace {

constexpr const char* daily_folder = "daily/";
constexpr int daily_format = 1;

std::string key_of_record(protocol::Day day) {
  return daily_folder + protocol::date_of(day) + ".json";
}
std::string key_of_run(protocol::Day day) {
  return daily_folder + protocol::date_of(day).append(protocol::replay_extension);
}

std::optional<DailyRecord> parse_record(const std::string& text) try {
  const auto json = nlohmann::ordered_json::parse(text);
  if (json.at("format") != daily_format || !json.at("best").is_number_unsigned())
    return std::nullopt;
  return DailyRecord{json.at("best"), json.at("on_the_day")};
} catch (const nlohmann::ordered_json::exception&) {
  return std::nullopt;
}

}  // namespace

DailyLog read_daily_log(Shelf& shelf) {
  DailyLog log;
  for (const std::string& name : shelf.names_in(daily_folder)) {
    const std::optional day = protocol::parse_date(name.substr(0, name.rfind(".json")));
    const std::optional record =
        day ? parse_record(shelf.get(key_of_record(*day)).value_or("")) : std::nullopt;
    if (day && record) log[*day] = *record;
  }
  return log;
}

std::optional<std::string> read_best_daily_run(Shelf& shelf, protocol::Day day) {
  return shelf.get(key_of_run(day));
}

void note_daily_run(Shelf& shelf, protocol::Bytes file, const std::string& player) {
  const std::optional day =
      protocol::daily_of(protocol::plan_of(protocol::read_replay_header(file)));
  if (!day) return;
  const protocol::RoundReplay round(file);
  const protocol::Replay& run = round.games()[protocol::seat_of_player(round, player).game];
  const std::optional text = shelf.get(key_of_record(*day));
  const std::optional known = parse_record(text.value_or(""));
  if (text && !known) shelf.put(key_of_record(*day) + ".damaged", *text);

  DailyRecord record = known.value_or(DailyRecord());
  if (run.score() > record.best || !known) {
    const std::vector<std::uint8_t> bytes = protocol::excerpt(run);
    shelf.put(key_of_run(*day), std::string(bytes.begin(), bytes.end()));
    record.best = run.score();
  }
  record.on_the_day = record.on_the_day || protocol::day_at(run.header().start_time) == *day;
  const nlohmann::ordered_json json{
      {"format", daily_format}, {"best", record.best}, {"on_the_day", record.on_the_day}};
  shelf.put(key_of_record(*day), json.dump() + '\n');
}

int streak_in(const DailyLog& log, protocol::Day today) {
  const auto counts = [&](int days_ago) {
    const auto found = log.find(today - std::chrono::days(days_ago));
    return found != log.end() && found->second.on_the_day;
  };
  const int first = counts(0) ? 0 : 1;
  int streak = 0;
  while (counts(first + streak)) ++streak;
  return streak;
}

}  // namespace pacman::gui
