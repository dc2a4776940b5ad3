#pragma once

#include "client/gui/screens/context.hpp"
#include "client/gui/view/graphs.hpp"

namespace pacman::gui {

// The whole game but for its platform: it turns inputs into triangles and samples. Each frame is
// `begin_frame`, then `handle` or `look_away` for each event in order, `end_frame`, and `draw`.
class App {
 public:
  // Opens at the title.
  App(const Platform& platform, const Options& options, Mixer& mixer);
  // Saves the settings.
  ~App();

  void begin_frame();
  void handle(const Input& input);
  // The window has lost the focus, or is hidden.
  void look_away() { screen().look_away(); }
  void end_frame();
  void draw(Canvas& canvas, Vec size);

  Screen& screen() const { return context_.screen(); }
  // For a platform that starts somewhere else than at the title, or follows the settings.
  Context& context() { return context_; }

 private:
  bool handle_shortcut(Command command);
  void warn(const std::string& sentence);
  void save_settings_if_changed();

  Context context_;
  protocol::Time started_;
  Settings saved_settings_;
  double next_save_ = 0;
  bool muted_;
  bool show_graphs_ = false;
  bool drop_next_text_ = false;
  Graphs graphs_;
};

}  // namespace pacman::gui
