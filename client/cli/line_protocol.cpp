#include "client/cli/line_protocol.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <vector>

#include <pacman/input_error.hpp>
#include <pacman/names.hpp>

#include "client/cli/offline/output.hpp"
#include "os/streams.hpp"
#include "protocol/text.hpp"

// Every value is a number or one of our own words, so nothing here needs escaping.

namespace pacman::cli {
namespace {

constexpr std::size_t longest_answer = 64;

void send_line(std::string_view line) {
  print_line(line);
  flush_output();
}

std::string info_json(const Rules& rules, const client::RoomView& room, const GameState& state,
                      int ticks_per_step) {
  const agents::Info info = agents::info_of(rules, *room.maze, state, room.seat, ticks_per_step);
  std::vector<int> mask;
  mask.reserve(all_directions.size());
  for (const Direction way : all_directions) mask.push_back(contains(info.open_ways, way) ? 1 : 0);
  return fmt::format(
      R"({{"score":{},"lives":{},"level":{},"tick":{},"plays_ghost":{},"won":{},"action_mask":[{}]}})",
      info.score, info.lives, info.level, info.tick, info.plays_ghost, info.won,
      fmt::join(mask, ","));
}

/// A float is printed with just the digits that give it back exactly.
template <typename Value>
std::string observation_json(const agents::Observer& observer, const Rules& rules,
                             const GameState& state, int seat, std::string_view dtype) {
  std::vector<Value> values(observer.bytes() / sizeof(Value));
  observer.observe(rules, state, seat, std::as_writable_bytes(std::span(values)));
  return fmt::format(R"("dtype":"{}","shape":[{}],"observation":[{}])", dtype,
                     fmt::join(observer.shape(), ","), fmt::join(values, ","));
}

[[noreturn]] void refuse_answer(std::string_view answer) {
  throw InputError(
      fmt::format(R"(the agent answered "{}", which is not 0, 1, 2, 3, up, left, down or right)",
                  protocol::printable(answer, longest_answer)));
}

Direction direction_in(std::string_view answer) {
  constexpr std::string_view blanks = " \t\r";
  answer.remove_prefix(std::min(answer.find_first_not_of(blanks), answer.size()));
  answer = answer.substr(0, answer.find_last_not_of(blanks) + 1);
  for (const Direction way : all_directions) {
    if (answer == std::to_string(static_cast<int>(way))) return way;
  }
  if (const auto way = parse_direction(answer)) return *way;
  refuse_answer(answer);
}

}  // namespace

LineProtocol::LineProtocol(agents::Observation observation, int ticks_per_step)
    : observation_(observation), ticks_per_step_(ticks_per_step) {
  send_line(
      fmt::format(R"({{"protocol":{},"type":"hello","observation":"{}","ticks_per_step":{}}})",
                  version, name_of(observation), ticks_per_step));
}

void LineProtocol::steer(client::Session& session) {
  read_input();
  const Direction answer = answer_is_owed_ ? take_answer() : Direction::none;
  const client::SessionView view = session.view();
  if (view.room == nullptr || view.confirmed == nullptr || view.room->seat == protocol::unseated) {
    return;
  }
  report_end(*view.room, *view.confirmed);

  const GameState* state = view.present_tick ? session.present_state() : nullptr;
  if (state == nullptr || !agents::is_in_play(*state, view.room->seat)) return asked_at_.reset();
  if (answer != Direction::none) {
    // A turn that has been sent may not show in the state yet.
    const bool is_new = answer != state->seats[view.room->seat].turn || view.has_unconfirmed_turns;
    if (is_new) session.press(answer);
  } else if (!answer_is_owed_ && (!asked_at_ || state->tick - *asked_at_ >= ticks_per_step_)) {
    ask(*view.room, *state);
  }
}

/// No further than the next line, so that an agent which talks without end costs no memory.
void LineProtocol::read_input() {
  if (input_ended_ || unread_.find('\n') != std::string::npos) return;
  if (unread_.size() > longest_answer) refuse_answer(unread_);
  const auto text = os::take_standard_input();
  input_ended_ = !text;
  unread_ += text.value_or(unread_.empty() ? "" : "\n");
}

/// `none` until a whole line has come.
Direction LineProtocol::take_answer() {
  const std::size_t end = unread_.find('\n');
  if (end == std::string::npos) return Direction::none;
  const Direction answer = direction_in(std::string_view(unread_).substr(0, end));
  unread_.erase(0, end + 1);
  answer_is_owed_ = false;
  return answer;
}

void LineProtocol::ask(const client::RoomView& room, const GameState& state) {
  if (!observer_ || observer_->maze() != room.maze)
    observer_.emplace(observation_, room.maze, static_cast<int>(ticks_per_step_));
  const Rules& rules = rules_for(room.game.rule_set);
  send_line(fmt::format(
      R"({{"type":"step","seat":{},"info":{},{}}})", room.seat,
      info_json(rules, room, state, static_cast<int>(ticks_per_step_)),
      is_made_of_floats(observation_)
          ? observation_json<float>(*observer_, rules, state, room.seat, "float32")
          : observation_json<std::uint8_t>(*observer_, rules, state, room.seat, "uint8")));
  asked_at_ = state.tick;
  answer_is_owed_ = true;
  unreported_game_ = room.info.game_id;
}

void LineProtocol::report_end(const client::RoomView& room, const GameState& state) {
  if (state.phase != Phase::over || unreported_game_ != room.info.game_id) return;
  unreported_game_.reset();
  send_line(fmt::format(
      R"({{"type":"over","seat":{},"info":{}}})", room.seat,
      info_json(rules_for(room.game.rule_set), room, state, static_cast<int>(ticks_per_step_))));
}

agents::Observation observation_named(const std::string& word) {
  if (const auto observation = agents::parse_observation(word)) return *observation;
  throw InputError("\"" + word + "\" is not features, vector, planes, rgb or gray");
}

}  // namespace pacman::cli
