#pragma once

#include <functional>
#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <vector>

#include "tests/support/process.hpp"

namespace pacman::test {

// One state in the output of --trace, from the window or from pacman-cli.
struct Traced {
  int tick = 0;
  std::string phase;
  std::string hash;
  // Only the window prints these.
  int score = 0;
  int seat = -1;
  std::string turn;
  std::string second_turn;  // Of the second person at the window.
};

std::vector<Traced> traced_states(const Process& process);

// For a window whose trace is all that is read. Painting in software is most of a frame's cost.
inline Launch unpainted() { return {.environment = {{"GALLIUM_NOOP", "1"}}}; }

// The real pacman-client, on a virtual display of its own. Whatever waits, throws if it is in vain.
class GameWindow {
 public:
  // `prefix` is a command that runs another, such as Lan::on gives.
  explicit GameWindow(const Arguments& flags, Launch launch = {}, const Arguments& prefix = {});

  Process& process() { return *client_; }
  const std::string& id() const { return id_; }
  // Runs a program on this display.
  Finished run_here(const Arguments& command) const;
  void press(const Arguments& keys) const;
  void type(const std::string& text) const;
  // Types it, and presses Enter.
  void enter(const std::string& text) const;
  std::string clipboard() const;
  void paste(const std::string& text, const std::string& keys = "ctrl+v");
  void set_mapped(bool mapped) const;

  // Reads the window's title.
  void wait_for_screen(const std::string& name);
  // The rest need --trace.
  // A member of the newest line about the screen, or "".
  nlohmann::json shown(const std::string& key) const;
  void wait_for_shown(const std::string& key, const nlohmann::json& value);
  void wait_for_focus(const std::string& label);
  // These walk down a menu to the row.
  void go_to(const std::string& label);
  void pick(const std::string& label);
  // Picks it, and waits for the screen that it leads to.
  void open(const std::string& label, const std::string& screen);
  void back_to(const std::string& screen);
  // Presses Right on a choice until it has that value.
  void set(const std::string& label, const std::string& value);
  Traced wait_for_state(const std::function<bool(const Traced&)>& wanted);
  // Again and again, as on a busy machine one press may fall between two lives.
  void press_until(const std::string& key, const std::function<bool(const Traced&)>& wanted);
  void wait_until_reconnecting(bool reconnecting);

 private:
  void wait_for(const std::string& what, const std::function<bool()>& condition);
  std::string focus() const;

  Process display_;
  Launch launch_;
  std::unique_ptr<Process> client_;
  std::unique_ptr<Process> clipboard_owner_;  // The window may ask it at any time after a paste.
  std::string id_;
};

// Two network namespaces joined by a cable, at 10.9.0.1 and 10.9.0.2, and by nothing else.
class Lan {
 public:
  // Throws under CI if they cannot be made, so that no test is skipped there.
  Lan();

  // Empty unless this machine cannot make them.
  const std::string& problem() const { return problem_; }
  // The start of a command that runs on host 0 or 1.
  Arguments on(int host) const;

 private:
  void lay_out();

  std::vector<std::unique_ptr<Process>> holders_;
  std::string problem_;
};

}  // namespace pacman::test
