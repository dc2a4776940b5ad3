#include "client/gui/screens/watching.hpp"

#include <algorithm>

#include "client/gui/screens/context.hpp"

namespace pacman::gui {
namespace {

using Start = ReplayScreen::Start;

std::string button_for(const Input& input) {
  if (input.key == "V" || input.command == Command::erase) return "all_matches";
  switch (input.command) {
    case Command::left: return "rewind";
    case Command::confirm: return "pause";
    case Command::up: return "previous_player";
    case Command::down: return "next_player";
    case Command::right: return "next_room";
    default: return "";
  }
}

}  // namespace

// Somebody whose heat has just ended may still be steering.
bool WatchControls::takes_keys() const { return !context_.visit()->room()->wants_seat; }

std::vector<Item> WatchControls::buttons() {
  Visit& visit = *context_.visit();
  const client::RoomView& room = *visit.room();
  if (visit.party().seated() > 0) return {};
  std::vector<Item> buttons;
  const auto add = [&](const char* id, const Sentence& label, const char* key, auto action) {
    buttons.push_back(button(id, label, action));
    if (*key != 0 && takes_keys() && !context_.by_touch())
      buttons.back().value = Sentence::join(" ", {std::string(key), label});
  };
  add("rewind", tr("Rewind"), "←", [this] { wish_ = Start::rewound; });
  add("pause", tr("Pause"), "", [this] { wish_ = Start::paused; });
  buttons.back().value = std::string("||");
  if (room.info.players.size() > 1) {
    add("previous_player", tr("Previous player"), "", [&] { visit.following().step(room, -1); });
    buttons.back().value = std::string("↑");
    add("next_player", tr("Next player"), "↓", [&] { visit.following().step(room, 1); });
  }
  const int seats = seat_count(room.game.mode);
  if (room.leaderboard ? room.leaderboard->players > 1
                       : !room.info.players.empty() && room.info.players.back().seat >= seats) {
    add("all_matches", tr("All"), "V", [this] { wish_ = Start::overview; });
  }
  if (!room.wants_seat && !room.is_ours() && visit.party().size() == 1 &&
      visit.session()->view().server.has_front_door) {
    add("next_room", tr("Next room"), "→", [&visit] {
      visit.enter_room({.spectate = true, .pick = protocol::Pick::next, .quietly = true});
    });
  }
  return buttons;
}

bool WatchControls::handle(const Input& input) {
  if (!takes_keys()) return false;
  const std::vector<Item> all = buttons();
  const auto pressed = std::ranges::find(all, button_for(input), &Item::id);
  if (pressed != all.end()) pressed->activate();
  return pressed != all.end();
}

void WatchControls::update() {
  if (!wish_) return;
  const std::optional recording = context_.visit()->live_recording();
  if (!recording) return;
  const Start start = *std::exchange(wish_, std::nullopt);
  if (*recording == nullptr) return context_.toasts().show(tr("This game cannot be rewound."));
  context_.mixer().stop_game_sounds();
  context_.navigator().open<ReplayScreen>(*recording, start);
}

}  // namespace pacman::gui
