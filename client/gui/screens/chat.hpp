#pragma once

// Talking in a room: the log, the screen that adds to it, and the list of quick phrases.

#include <string>

#include "client/gui/screens/screen.hpp"
#include "client/gui/session/chat_log.hpp"

namespace pacman::gui {

// As many of the newest lines as fit, in a box.
void draw_chat(Canvas& canvas, Rect area, const ChatLog& log, const Palette& palette);
// "Ann: hello", or an event.
Sentence as_sentence(const protocol::ChatLine& line);
Sentence as_sentence(const ChatLog::Entry& entry);

class ChatScreen : public MenuScreen {
 public:
  using MenuScreen::MenuScreen;

  std::string_view name() const override { return "chat"; }
  bool shows_chat() const override { return true; }

 private:
  Page page() const override;
  std::vector<Item> items() override;
  void draw_header(Canvas& canvas, Rect area) override;
};

class PhrasesScreen : public MenuScreen {
 public:
  using MenuScreen::MenuScreen;

  std::string_view name() const override { return "phrases"; }
  void handle(const Input& input) override;

 private:
  Page page() const override { return {.title = tr("Say"), .width = 150}; }
  std::vector<Item> items() override;

  std::size_t speaker_ = 0;
};

}  // namespace pacman::gui
