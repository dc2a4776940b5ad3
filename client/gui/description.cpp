#include "client/gui/description.hpp"

#include <nlohmann/json.hpp>

#include "client/gui/menu/toolbar.hpp"

namespace pacman::gui {
namespace {

using Tree = nlohmann::json;

Tree tree_of(Rect area) { return {area.x, area.y, area.width, area.height}; }

Tree controls_of(const Context& context, const std::vector<Item>& items,
                 const std::vector<RowPlace>& places) {
  constexpr std::array kinds{"heading", "note", "button", "choice", "slider", "field"};
  Tree controls = Tree::array();
  for (const Item& item : items) {
    Tree control{
        {"id", item.id},
        {"kind", item.is_on ? "switch" : kinds.at(static_cast<std::size_t>(item.kind))},
        {"label", context.translate(item.label)},
        {"value", item.kind == Item::Kind::field ? item.text : context.translate(item.value)},
        {"help", context.translate(item.help)},
        {"on", item.is_on.value_or(item.colour.has_value())},
        {"level", std::lround(100 * item.level)},
        {"longest", item.longest},
        {"secret", item.secret},
        {"placeholder", context.translate(item.placeholder)}};
    if (const auto place = std::ranges::find(places, item.id, &RowPlace::id);
        place != places.end() && item.selectable())
      control["at"] = tree_of(item.kind == Item::Kind::field ? place->control : place->row);
    controls.push_back(std::move(control));
  }
  return controls;
}

// A game's is its banner.
Page page_of(Context& context, const Screen& screen) {
  if (const auto* menu = dynamic_cast<const MenuScreen*>(&screen)) return menu->described();
  if (context.visit() == nullptr || screen.covers_game()) return {.text = screen.summary()};
  const Banner banner = context.visit()->game_view().own_banner(*context.look().palette);
  return {.title = banner.headline, .text = banner.detail};
}

}  // namespace

void Describer::listen_to(Canvas& canvas) {
  drawn_.clear();
  canvas.on_text = [this](const DrawnText& text) {
    if (!text.is_scenery && !text.text.empty())
      drawn_.push_back({std::string(text.text), text.area});
  };
}

// What is painted beside the controls, such as a roster: line by line, from the top.
std::vector<std::string> Describer::lines_of(const Screen& screen) const {
  const auto* menu = dynamic_cast<const MenuScreen*>(&screen);
  std::vector<Rect> areas{{0, 0, 1e6F, 1e6F}};
  if (menu != nullptr) areas = {menu->beside().side, menu->beside().header};
  std::vector<std::string> lines;
  for (const Rect area : areas) {
    std::vector<Words> words = drawn_;
    std::erase_if(words, [&](const Words& each) {
      return !area.contains(each.area.centre()) ||
             (screen.toolbar() != nullptr && !screen.toolbar()->id_at(each.area.centre()).empty());
    });
    std::ranges::stable_sort(words, {}, [](const Words& each) {
      return std::pair(std::round(each.area.y), each.area.x);
    });
    for (std::size_t at = 0; at < words.size(); ++at) {
      if (at == 0 || words[at].area.y > words[at - 1].area.centre().y) lines.emplace_back();
      lines.back() += words[at].text + ' ';
    }
  }
  return lines;
}

std::string Describer::describe(App& app) const {
  Context& context = app.context();
  const Screen& screen = app.screen();
  const auto* menu = dynamic_cast<const MenuScreen*>(&screen);
  const Page page = page_of(context, screen);
  const Language& language = context.options().catalogue->language();
  Tree tree{{"screen", screen.name()},
            {"language", language.code},
            {"leftwards", language.runs_leftwards},
            {"title", context.translate(page.title)},
            {"text", context.translate(page.text)},
            {"lines", lines_of(screen)},
            {"isMenu", menu != nullptr},
            {"controls", Tree::array()},
            {"focus", ""},
            {"news", Tree::array()},
            {"steering", screen.steering()},
            {"inRoom", context.visit() != nullptr && context.visit()->room() != nullptr}};
  if (menu != nullptr) {
    tree["controls"] = controls_of(context, menu->menu().items(), menu->menu().places());
    // The focus would bring up a phone's keyboard, or take the keys that are moving past it.
    if (!menu->typing() || !(context.by_touch() || menu->menu().is_passing()))
      tree["focus"] = menu->menu().focused_id();
  } else if (const Toolbar* toolbar = screen.toolbar()) {
    tree["controls"] = controls_of(context, toolbar->items(), toolbar->places());
  }
  for (const Sentence& news : context.toasts().take_news())
    tree["news"].push_back(context.translate(news));
  return tree.dump(-1, ' ', false, Tree::error_handler_t::replace);
}

void operate(App& app, const std::string& id, Operation operation, int by) {
  auto* menu = dynamic_cast<MenuScreen*>(&app.screen());
  const Toolbar* toolbar = app.screen().toolbar();
  if (menu != nullptr) menu->focus_on(id);
  if (operation == Operation::focus || (menu == nullptr && toolbar == nullptr)) return;
  // A copy, since an action may replace the rows.
  const std::vector<Item> items = menu != nullptr ? menu->menu().items() : toolbar->items();
  const auto found = std::ranges::find(items, id, &Item::id);
  if (found == items.end()) return;
  const Item& item = *found;
  if (operation == Operation::step && item.step) item.step(by);
  if (operation == Operation::press && menu != nullptr)
    app.handle({.command = Command::confirm, .device = {Device::Kind::mouse}});
  if (operation == Operation::press && menu == nullptr && item.activate) item.activate();
}

}  // namespace pacman::gui
