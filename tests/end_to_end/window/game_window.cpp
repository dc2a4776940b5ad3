#include "tests/end_to_end/window/game_window.hpp"

#include <cstdlib>
#include <nlohmann/json.hpp>
#include <stdexcept>

namespace pacman::test {
namespace {

using nlohmann::json;

json last_screen(const Process& process) {
  const std::string out = process.out();
  const std::string_view whole(out.data(), out.rfind('\n') + 1);
  const std::size_t last = whole.rfind(R"({"screen")");
  if (last == std::string_view::npos) return json::object();
  return json::parse(whole.substr(last, whole.find('\n', last) - last));
}

std::string first_line(const std::string& text) { return text.substr(0, text.find('\n')); }

}  // namespace

std::vector<Traced> traced_states(const Process& process) {
  std::vector<Traced> states;
  for (const std::string& line : lines(process.out())) {
    if (!line.starts_with(R"({"tick")")) continue;
    const json state = json::parse(line);
    const bool seated = state.contains("seat") && !state["seat"].is_null();
    states.push_back({state["tick"], state["phase"], state["hash"], state.value("score", 0),
                      seated ? state["seat"].get<int>() : -1,
                      seated ? state["turn"].get<std::string>() : ""});
    const json second_turn = state.value("/others/0/turn"_json_pointer, json());
    if (second_turn.is_string()) states.back().second_turn = second_turn;
  }
  return states;
}

GameWindow::GameWindow(const Arguments& flags, Launch launch, const Arguments& prefix)
    : display_({"Xvfb", "-displayfd", "1", "-screen", "0", "640x480x24", "-nolisten", "tcp",
                "-noreset"}) {
  launch_.environment = {{"DISPLAY", std::string(":").append(display_.wait_for_out(""))}};
  launch.environment.insert(launch_.environment.begin(), launch_.environment.end());
  launch.environment.insert({{"ALSOFT_DRIVERS", "null"}, {"LP_NUM_THREADS", "1"}});
  // The graphics driver leaks, and is unloaded too early to be named in a suppression.
  launch.environment["LSAN_OPTIONS"] = "detect_leaks=0";
  client_ =
      std::make_unique<Process>(joined(joined(prefix, {program("pacman-client")}), flags), launch);
  // One that was told to end by itself may do so before it is found.
  eventually(
      [&] {
        id_ =
            first_line(run_here({"xdotool", "search", "--onlyvisible", "--name", "^Pac-Man"}).out);
        return !id_.empty() || !client_->running();
      },
      2 * patience);
  if (!id_.empty()) run_here({"xdotool", "windowfocus", "--sync", id_});
}

Finished GameWindow::run_here(const Arguments& command) const { return run(command, launch_); }

void GameWindow::press(const Arguments& keys) const {
  const Finished xdotool = run_here(joined({"xdotool", "key"}, keys));
  if (xdotool.status != 0) throw std::runtime_error("xdotool failed: " + xdotool.err);
}

void GameWindow::type(const std::string& text) const { run_here({"xdotool", "type", text}); }

void GameWindow::enter(const std::string& text) const {
  type(text);
  press({"Return"});
}

std::string GameWindow::clipboard() const {
  return run_here({"xclip", "-o", "-selection", "clipboard"}).out;
}

void GameWindow::paste(const std::string& text, const std::string& keys) {
  const TempFolder folder;
  clipboard_owner_ = std::make_unique<Process>(
      Arguments{"xclip", "-quiet", "-selection", "clipboard", folder.write("text", text)}, launch_);
  wait_for("the clipboard to hold the text", [&] { return clipboard() == text; });
  press({keys});
}

void GameWindow::set_mapped(bool mapped) const {
  run_here({"xdotool", mapped ? "windowmap" : "windowunmap", "--sync", id_});
  if (mapped) run_here({"xdotool", "windowfocus", "--sync", id_});
}

void GameWindow::wait_for(const std::string& what, const std::function<bool()>& condition) {
  if (eventually([&] { return !client_->running() || condition(); }, 2 * patience) &&
      client_->running()) {
    return;
  }
  const std::string title = first_line(run_here({"xdotool", "getwindowname", id_}).out);
  throw std::runtime_error("Waited in vain for " + what + ". The window's title is \"" + title +
                           "\", and its trace ends at " + last_screen(*client_).dump() + "\n" +
                           client_->err());
}

void GameWindow::wait_for_screen(const std::string& name) {
  const std::string title = name == "title" ? "Pac-Man" : "Pac-Man: " + name;
  wait_for(title, [&] {
    // Each look starts a process, so they are spaced out.
    return first_line(run_here({"xdotool", "sleep", "0.1", "getwindowname", id_}).out) == title;
  });
}

json GameWindow::shown(const std::string& key) const {
  return last_screen(*client_).value(key, json(""));
}

void GameWindow::wait_for_shown(const std::string& key, const json& value) {
  wait_for(key + " " + value.dump(), [&] { return shown(key) == value; });
}

std::string GameWindow::focus() const { return shown("focus"); }

void GameWindow::wait_for_focus(const std::string& label) { wait_for_shown("focus", label); }

void GameWindow::go_to(const std::string& label) {
  // The first line of the trace must not pass for the effect of a key.
  wait_for("a menu", [&] { return !focus().empty(); });
  wait_for(label, [&] {
    const std::string before = focus();
    if (before == label) return true;
    press({"Down"});
    wait_for("the focus to move", [&] { return focus() != before; });
    return false;
  });
}

void GameWindow::pick(const std::string& label) {
  go_to(label);
  press({"Return"});
}

void GameWindow::open(const std::string& label, const std::string& screen) {
  pick(label);
  wait_for_shown("screen", screen);
}

void GameWindow::back_to(const std::string& screen) {
  press({"Escape"});
  wait_for_shown("screen", screen);
}

void GameWindow::set(const std::string& label, const std::string& value) {
  go_to(label);
  wait_for(label + " to be " + value, [&] {
    const json before = shown("value");
    if (before == value) return true;
    press({"Right"});
    wait_for("the value to change", [&] { return shown("value") != before; });
    return false;
  });
}

Traced GameWindow::wait_for_state(const std::function<bool(const Traced&)>& wanted) {
  Traced found;
  wait_for("a state", [&] {
    const std::vector<Traced> states = traced_states(*client_);
    const auto state = std::find_if(states.rbegin(), states.rend(), wanted);
    if (state != states.rend()) found = *state;
    return state != states.rend();
  });
  return found;
}

void GameWindow::press_until(const std::string& key,
                             const std::function<bool(const Traced&)>& wanted) {
  wait_for("the effect of " + key, [&] {
    press({"--delay", "200", key});
    const std::vector<Traced> states = traced_states(*client_);
    return std::any_of(states.begin(), states.end(), wanted);
  });
}

void GameWindow::wait_until_reconnecting(bool reconnecting) {
  wait_for_shown("reconnecting", reconnecting);
}

Lan::Lan() {
  lay_out();
  if (!problem_.empty() && std::getenv("CI") != nullptr) throw std::runtime_error(problem_);
}

void Lan::lay_out() {
  const Arguments hold{"sh", "-c", "echo made && exec sleep 600"};
  for (int host = 0; host < 2; ++host) {
    const Arguments make =
        host == 0 ? Arguments{"unshare", "-rn"} : joined(on(0), {"unshare", "-n"});
    Process& holder = *holders_.emplace_back(std::make_unique<Process>(joined(make, hold)));
    eventually([&] { return !holder.out().empty() || !holder.running(); });
    if (!holder.running()) {
      problem_ = "This machine makes no network namespace: " + holder.err();
      return;
    }
  }
  const auto configure = [&](int host, const std::string& script) {
    const Finished ip = run(joined(on(host), {"sh", "-ec", script}));
    if (ip.status != 0) problem_ = "This machine cannot join two network namespaces: " + ip.err;
  };
  configure(
      0, "ip link add lan0 type veth peer name lan1 netns " + std::to_string(holders_[1]->pid()));
  configure(0, "ip link set lo up; ip addr add 10.9.0.1/24 brd + dev lan0; ip link set lan0 up");
  configure(1, "ip link set lo up; ip addr add 10.9.0.2/24 brd + dev lan1; ip link set lan1 up");
}

Arguments Lan::on(int host) const {
  return {"nsenter", "--preserve-credentials",
          "-U",      "-n",
          "-t",      std::to_string(holders_.at(host)->pid())};
}

}  // namespace pacman::test
