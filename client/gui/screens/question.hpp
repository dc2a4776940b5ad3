#pragma once

#include <functional>

#include <utility>

#include "client/gui/screens/screen.hpp"

namespace pacman::gui {

struct Question {
  Sentence title;
  Sentence text;
  Sentence no;
  Sentence yes;
};

// Asks before something that cannot be taken back. The safe answer has the focus.
class QuestionScreen : public MenuScreen {
 public:
  QuestionScreen(Context& context, Question question, std::function<void()> act)
      : MenuScreen(context), question_(std::move(question)), act_(std::move(act)) {}

  std::string_view name() const override { return "question"; }

 private:
  Page page() const override { return {.title = question_.title, .text = question_.text}; }
  std::vector<Item> items() override {
    return {back_button(question_.no), button("yes", question_.yes, [this] {
              back();
              act_();
            })};
  }

  Question question_;
  std::function<void()> act_;
};

}  // namespace pacman::gui
