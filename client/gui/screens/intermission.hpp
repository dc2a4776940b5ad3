#pragma once

// Holds a lone game between two levels, for a short scene that any press ends.

#include "client/gui/screens/screen.hpp"

namespace pacman::gui {

class IntermissionScreen : public Screen {
 public:
  IntermissionScreen(Context& context, int number);

  std::string_view name() const override { return "intermission"; }
  void update() override;
  void handle(const Input& input) override;
  void look_away() override;
  void draw(Canvas& canvas) override;

 private:
  double seconds() const;
  void end();

  int number_;
  double began_;
};

}  // namespace pacman::gui
