#include "client/gui/screens/tools.hpp"

#include "client/gui/screens/room_rows.hpp"

namespace pacman::gui {

std::vector<Item> ToolsScreen::items() {
  std::vector rows{button("resume", tr("Resume"), [this] { back(); })};
  for (const Item& tool : tools_) {
    if (tool.activate)
      rows.push_back(closing_first(context_, tool).with_value(tool.colour ? std::string("✓") : ""));
  }
  return rows;
}

}  // namespace pacman::gui
