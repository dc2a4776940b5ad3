#include "client/web/page.hpp"

#include <pacman/input_error.hpp>

#include "client/gui/screens/daily.hpp"
#include "client/gui/screens/sharing.hpp"
#include "client/gui/session/bookmark.hpp"
#include "client/web/browser.hpp"
#include "client/web/services/browser_replays.hpp"
#include "client/web/services/browser_scores.hpp"
#include "protocol/link.hpp"
#include "protocol/sharing/shared_link.hpp"

namespace pacman::web {
namespace {

// In the browser's pixels, which are about 150 to the inch on a phone.
constexpr float browser_finger_size = 40;
constexpr std::chrono::milliseconds longest_step_alone(250);
constexpr std::chrono::milliseconds between_descriptions(200);
constexpr std::chrono::minutes between_storage_warnings(5);

// The lobby passes the link on, so it must name the UDP port that a desktop needs.
protocol::Link link_to(const std::string& address, std::uint16_t udp_port) {
  protocol::Link link = protocol::parse_link(address);
  if (udp_port != 0 && address.find("udp=") == std::string::npos) link.server.port = udp_port;
  return link;
}

// Join leads to the page's own server: by the link, or else by what comes before its #.
gui::LaunchOptions options_for(const Start& start) {
  gui::LaunchOptions options{.language = start.language,
                             .system_languages = start.system_languages,
                             .wants_less_motion = start.wants_less_motion,
                             .page = start.address.substr(0, start.address.find('#'))};
  if (!start.has_server) return options;
  options.link = link_to(options.page, start.udp_port);
  try {
    const protocol::Link link = link_to(start.address, start.udp_port);
    if (!link.daily && link.score == 0) options.link = link;
  } catch (const InputError&) {
    // Following it will say what is wrong.
  }
  return options;
}

}  // namespace

PageLoop::PageLoop(const Start& start)
    : app_(platform_.services(), options_for(start), mixer_), by_touch_(start.by_touch) {
  if (start.trace) trace_.emplace();
  // A browser goes fullscreen only when the player has just asked for it.
  app_.context().settings().fullscreen = false;
  // A plain address must not lead past a game that is waiting to be continued.
  const bool is_plain = start.address.find('#') == std::string::npos;
  if (!is_plain || !app_.context().navigator().can_continue()) follow_address(start);
}

// After a reload, the tab's own note has its people's names: another tab may have changed those in
// the settings.
void PageLoop::follow_address(const Start& start) try {
  gui::Context& context = app_.context();
  if (protocol::holds_shared_link(start.address)) return gui::open_link(context, start.address);
  if (!start.has_server) {
    if (start.address.find("#daily") != std::string::npos)
      context.navigator().open<gui::DailyScreen>();
    return;
  }
  const protocol::Link link = link_to(start.address, start.udp_port);
  const std::optional bookmark = gui::parse_bookmark(context.platform().storage.read_bookmark());
  const bool reloaded =
      bookmark && bookmark->link.room == link.room && bookmark->link.key == link.key;
  reloaded ? context.navigator().rejoin() : context.navigator().follow(link);
} catch (const InputError& error) {
  browser::say(app_.context().translate(error.sentence()));
}

void PageLoop::step(const std::vector<Report>& reports, float pixel_ratio) {
  leave_if_continued_elsewhere();
  stand_still_if_alone();
  finger_size_ = browser_finger_size * pixel_ratio;
  canvas_.set_pixel_ratio(pixel_ratio);
  app_.begin_frame();
  for (const Report& report : reports) std::visit([this](const auto& each) { on(each); }, report);
  app_.context().set_finger_size(by_touch_ ? finger_size_ : 0);
  app_.end_frame();
  // The next key must find the controls as this one left them.
  const auto is_press = [](const Report& report) {
    const auto* event = std::get_if<gui::Event>(&report);
    return event == nullptr || std::holds_alternative<gui::event::KeyDown>(*event) ||
           std::holds_alternative<gui::event::MouseDown>(*event) ||
           std::holds_alternative<gui::event::FieldEdited>(*event);
  };
  const bool is_new = described_screen_ != app_.screen().name();
  described_screen_ = app_.screen().name();
  if (is_new || (!app_.screen().steering() && std::ranges::any_of(reports, is_press))) {
    describe();
    next_description_ = {};
  }
  update_browser();
}

// A hidden tab or a locked phone stops both ends of such a game, and neither should miss the other.
void PageLoop::stand_still_if_alone() {
  BrowserNetwork& clock = platform_.network();
  const gui::Visit* visit = app_.context().visit();
  const protocol::Duration excess = clock.now() - stepped_ - longest_step_alone;
  if (visit != nullptr && visit->local_server() != nullptr && excess.count() > 0)
    clock.forget(excess);
  stepped_ = clock.now();
}

void PageLoop::leave_if_continued_elsewhere() {
  gui::Context& context = app_.context();
  const gui::LocalServer* server = context.visit() ? context.visit()->local_server() : nullptr;
  if (server == nullptr || !PageHosting::has_lost_its_game(*server)) return;
  context.navigator().leave();
  context.toasts().show(tr("This game goes on in another tab."));
}

void PageLoop::on(const gui::Event& event) {
  if (const auto* key = std::get_if<gui::event::KeyDown>(&event)) {
    learn_label(*key);
    by_touch_ = false;
  }
  if (std::holds_alternative<gui::event::MouseDown>(event)) by_touch_ = false;
  if (std::holds_alternative<gui::event::FieldEdited>(event) && !app_.screen().typing()) return;
  app_.handle_event(event);
}

void PageLoop::on(const gui::Touch& touch) {
  // The menus grow for a finger only once it has lifted, or its row would move from under it.
  if (touch.phase == gui::Touch::Phase::ended) by_touch_ = true;
  for (const gui::Event& event :
       gestures_.follow(touch, {finger_size_, app_.screen().steering(),
                                app_.screen().is_held_at(touch.at), app_.cross(canvas_.size())})) {
    app_.handle_event(event);
    const auto* tap = std::get_if<gui::event::MouseDown>(&event);
    if (tap == nullptr || !app_.screen().field_at(tap->at)) continue;
    const gui::Item& field = *app_.screen().field();
    browser::open_keyboard(canvas_.translate(field.label), field.text, field.longest, field.secret);
  }
}

void PageLoop::on(Entered) {
  if (app_.screen().typing()) app_.handle({.command = gui::Command::confirm});
}

void PageLoop::on(FullscreenChanged changed) {
  app_.context().settings().fullscreen = fullscreen_ = changed.fullscreen;
}

void PageLoop::on(const Unsaved& unsaved) {
  const auto warn = [this](const Sentence& sentence) {
    app_.context().platform().log.warning(sentence.english());
    app_.context().toasts().show(sentence);
  };
  if (unsaved.full && delete_oldest_replays())
    return warn(tr("This browser's storage was full, so the oldest replays were deleted."));
  // A running game fails to be saved every second.
  const protocol::Time now = platform_.network().now();
  if (now < next_storage_warning_ && unsaved.key != scores_key) return;
  next_storage_warning_ = now + between_storage_warnings;
  warn(tr("Nothing can be saved: this browser's storage is full or turned off."));
}

// Over plain HTTP a browser does not tell the keyboard's layout, so it is learnt key by key.
void PageLoop::learn_label(const gui::event::KeyDown& key) {
  if (key.place.size() != 1 || key.shift || key.control || key.alt) return;
  const std::optional label = gui::key_named(key.text);
  if (!label || layout_.label_at(key.place) == *label) return;
  layout_.symbols[key.place] = {*label};
  app_.handle_event(gui::event::LayoutChanged{layout_});
}

void PageLoop::update_browser() {
  gui::Context& context = app_.context();
  browser::catch_back(app_.can_go_back());
  browser::show_pointer(context.controls().device_in_use().kind == gui::Device::Kind::mouse);
  if (std::exchange(fullscreen_, context.settings().fullscreen) != fullscreen_) {
    browser::set_fullscreen(fullscreen_);
  }
  if (trace_) browser::print(browser::Level::log, trace_->new_lines(context));
}

void PageLoop::draw(gui::Vec size) {
  const protocol::Time now = platform_.network().now();
  const bool describes = now >= next_description_;
  if (describes) describer_.listen_to(canvas_);
  app_.draw(canvas_, size);
  canvas_.on_text = nullptr;
  if (describes) {
    describe();
    next_description_ = now + between_descriptions;
  }
  display_.show(canvas_);
  feed_speaker();
}

void PageLoop::describe() {
  std::string newest = describer_.describe(app_);
  if (newest != description_) browser::describe(newest);
  description_ = std::move(newest);
}

// The canvas has as many pixels as before, so the browser's zoom is ours to carry out.
void PageLoop::on(Zoomed zoomed) {
  int& percent = app_.context().settings().text_size;
  percent =
      std::clamp(static_cast<int>(std::lround(gui::to_float(percent) * zoomed.factor)), 100, 200);
}

void PageLoop::feed_speaker() {
  const int unplayed = browser::sound_unplayed();
  if (unplayed < 0) return mixer_.stop_game_sounds();
  samples_.resize(2 * queue_depth_.refill(static_cast<std::size_t>(unplayed)));
  mixer_.render(samples_);
  if (!samples_.empty()) browser::sound_queue(samples_);
}

const client::NetworkFigures* PageLoop::figures() {
  const gui::Visit* visit = app_.context().visit();
  if (visit == nullptr || visit->session() == nullptr) return nullptr;
  return &visit->session()->view().figures;
}

}  // namespace pacman::web
