#include "tests/end_to_end/programs.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <stdexcept>

#include "tests/support/http_get.hpp"

namespace pacman::test {
namespace {

using nlohmann::json;

json value_in(const std::string& output, const std::string& pointer) {
  return json::parse(lines(output).at(lines(output).size() - 1)).at(json::json_pointer(pointer));
}

TracedState parse_state(const std::string& line) {
  const json fields = json::parse(line);
  TracedState state{fields.at("tick"), fields.at("phase"), fields.at("hash")};
  for (const json& player : fields.at("players")) state.scores.push_back(player.at("score"));
  return state;
}

std::vector<std::string> state_lines(const std::string& output) {
  std::vector<std::string> states = lines(output);
  std::erase_if(states, [](const std::string& line) { return !line.starts_with("{\"tick\""); });
  return states;
}

}  // namespace

Finished cli(const Arguments& arguments) { return run(joined({program("pacman-cli")}, arguments)); }

Finished admin(const RunningServer& server, const Arguments& arguments) {
  return cli(joined({"admin", "--data-dir", server.data_dir()}, arguments));
}

std::int64_t number_in(const std::string& output, const std::string& pointer) {
  return value_in(output, pointer);
}

std::string text_in(const std::string& output, const std::string& pointer) {
  return value_in(output, pointer);
}

int metrics_port(RunningServer& server) {
  return port_in(server.wait_for_err("metrics and health"));
}

double metric(RunningServer& server, const std::string& series) {
  HttpReply page;
  eventually([&] {
    page = http_get(metrics_port(server), "/metrics");
    return page.status == 200;
  });
  return metric_in(page.body, series);
}

std::int64_t TracedState::best_score() const {
  return scores.empty() ? 0 : *std::max_element(scores.begin(), scores.end());
}

Client::Client(const RunningServer& server, const std::string& name, const Arguments& flags)
    : Process(joined({program("pacman-cli"), "join", server.address(), "--trace", "--name", name},
                     flags)) {
  wait_for_out("\"tick\"");
}

std::vector<TracedState> Client::trace() const {
  std::vector<TracedState> states;
  for (const std::string& line : state_lines(out())) states.push_back(parse_state(line));
  return states;
}

TracedState Client::wait_for(const std::function<bool(const TracedState&)>& condition) {
  TracedState newest;
  eventually([&] {
    const bool ended = !running();
    newest = parse_state(state_lines(out()).back());
    return ended || condition(newest);
  });
  if (condition(newest)) return newest;
  throw std::runtime_error("the game got only to tick " + std::to_string(newest.tick) +
                           ". The client logged:\n" + err());
}

void Client::carries_on(std::size_t snapshots) {
  const std::size_t enough = state_lines(out()).size() + snapshots;
  wait_for([&](const TracedState&) { return state_lines(out()).size() >= enough; });
}

}  // namespace pacman::test
