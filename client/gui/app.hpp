#pragma once

#include "client/gui/screens/context.hpp"
#include "client/gui/view/graphs.hpp"

namespace pacman::gui {

// The whole game but for its platform: it turns events into triangles and samples. Each frame is
// `begin_frame`, then `handle_event` for each event in order, `end_frame`, and `draw`.
class App {
 public:
  // What the player asked for that only the platform can do. It answers `paste` with event::Text.
  enum class Request { none, paste, screenshot };

  // Opens at the title.
  App(const Platform& platform, const LaunchOptions& options, Mixer& mixer);
  // Saves the settings.
  ~App();

  void begin_frame();
  Request handle_event(const Event& event);
  void handle(const Input& input);
  // The window is hidden. Losing the focus does the same.
  void look_away() { screen().look_away(); }
  // The player wants the window closed. A host with guests is asked once.
  void ask_to_quit();
  // The program may be about to die: the next one gets its seat, or can continue its game.
  void suspend();
  // False at the title, where a browser's Back may leave the page.
  bool can_go_back() const { return screen().name() != "title"; }
  void end_frame();
  void draw(Canvas& canvas, Vec size);

  // Where the on-screen cross is, while it is shown.
  std::optional<Rect> cross(Vec window);

  Screen& screen() const { return context_.navigator().screen(); }
  // For a platform that starts somewhere else than at the title, or follows the settings.
  Context& context() { return context_; }

 private:
  void show_news_of(Visit& visit);
  void refresh_screen();
  void pause_if_absent(const Event& event);
  bool is_second_click(const Input& input);
  bool handle_shortcut(Command command);
  void warn(const Sentence& sentence);
  void save_changed_settings();

  struct Click {
    Vec at;
    double time = 0;
    std::string screen;
  };

  Context context_;
  protocol::Time started_;
  // As of the last save that worked, and the last that was tried.
  Settings saved_settings_;
  Settings tried_settings_;
  double next_save_ = 0;
  std::optional<Click> last_click_;
  bool muted_;
  bool asked_before_quitting_ = false;
  bool show_graphs_ = false;
  Graphs graphs_;
};

}  // namespace pacman::gui
