#include "tests/client/gui/simulator/lan_party.hpp"

#include <stdexcept>
#include <utility>

#include "client/gui/screens/chat.hpp"
#include "tests/client/gui/simulator/left_ear.hpp"
#include "tests/network/simulator/seeded_random.hpp"

namespace pacman::test {
namespace {

constexpr protocol::Duration frame_time = protocol::duration_of_ticks(1);
constexpr int server_updates_a_frame = 4;
// Drawing takes most of a test's time, so a screen at which nothing is done is drawn this seldom.
constexpr int frames_between_drawings = 30;
constexpr std::size_t most_draw_calls = 30;

const char* key_for(Direction direction) {
  switch (direction) {
    case Direction::up: return "Up";
    case Direction::left: return "Left";
    case Direction::down: return "Down";
    default: return "Right";
  }
}

}  // namespace

Player::Player(LanParty& party, const protocol::Ip& ip, std::string name)
    : machine(party.network, ip), party_(party), name_(std::move(name)) {
  gui::save_settings(machine.services().storage.settings_file(), {.name = name_});
  restart();
}

void Player::restart(const gui::LaunchOptions& options) {
  app_.reset();
  app_ = std::make_unique<gui::App>(machine.services(), options, mixer_);
  run_frame();
}

void Player::crash() {
  const std::string bookmark = machine.bookmark;
  if (const auto hosted = machine.hosted_server()) hosted->kill();
  party_.network.cut_off.push_back(machine.ip());
  app_.reset();
  party_.network.cut_off.pop_back();
  machine.bookmark = bookmark;
  restart();
}

void Player::run_frame() {
  if (frozen) return;
  app_->begin_frame();
  const std::vector<gui::Input> inputs = std::exchange(inputs_, {});
  for (const gui::Input& input : inputs) app_->handle(input);
  if (bot_ && screen() == "game") steer();
  app_->end_frame();

  const bool changed = std::exchange(screen_drawn_, screen()) != screen() || !inputs.empty();
  if (changed || ++frames_ % frames_between_drawings == 0) {
    app_->draw(canvas_, window_size);
    if (canvas_.batches().size() > most_draw_calls)
      throw std::runtime_error("Too many draw calls at " + screen());
  }
  if (recording) {
    constexpr std::size_t samples = gui::sample_rate / ticks_per_second;
    recording->resize(recording->size() + samples);
    test::render_left(mixer_, std::span(*recording).last(samples));
  }
}

void Player::steer() {
  if (!bot_ || !session().present_tick) return;
  const Direction turn = bot_->choose(rules_for(room().game.rule_set), *room().maze,
                                      *visit().session()->present_state(), room().seat);
  if (turn != Direction::none) app_->handle(stroke(key_for(turn)));
}

void Player::act(const std::vector<gui::Input>& inputs) {
  inputs_ = inputs;
  party_.run_frame();
}

gui::Input Player::stroke(const std::string& key) const {
  gui::Controls controls(app_->context().settings().keys, app_->context().settings().pad_buttons);
  return controls.translate(gui::event::KeyDown{key}, 0).at(0);
}

void Player::go_to(const std::string& id) {
  party_.wait_for(name_ + "'s row \"" + id + "\"", [&] {
    if (focus() == id) return true;
    inputs_ = {stroke("Down")};
    return false;
  });
}

void Player::pick(const std::string& id) {
  go_to(id);
  press("Enter");
}

void Player::set(const std::string& id, const std::string& value) {
  go_to(id);
  party_.wait_for(name_ + "'s " + id + " to be " + value, [&] {
    if (app_->screen().value().english() == value) return true;
    inputs_ = {stroke("Right")};
    return false;
  });
}

// Every menu's rows cross one of these two lines. Those out of sight are scrolled to.
void Player::click(const std::string& id) {
  const gui::Device mouse{gui::Device::Kind::mouse};
  const auto is_under = [&](gui::Vec at) {
    app_->handle({.device = mouse, .pointer = at});
    return focus() == id && dynamic_cast<gui::MenuScreen&>(app_->screen()).menu().is_focus_at(at);
  };
  party_.run_for(std::chrono::milliseconds(400));  // Or it could be half of a double click.
  for (int notches = 0; notches < 10; ++notches) {
    act({{.command = notches == 0 ? gui::Command::none : gui::Command::down, .device = mouse}});
    for (int y = 0; y < 480; y += 12) {
      for (const float x : {320.F, 480.F}) {
        if (is_under({x, gui::to_float(y)})) return tap({x, gui::to_float(y)});
      }
    }
  }
  throw std::runtime_error(name_ + " cannot point at " + id + " on " + screen());
}

void Player::paste_link(const std::string& link) {
  pick("join");
  type(link);
  press("Enter");
}

std::string Player::focus() const {
  const auto* menu = dynamic_cast<gui::MenuScreen*>(&app_->screen());
  return menu != nullptr ? menu->menu().focused_id() : app_->screen().focus().english();
}

std::vector<std::pair<std::string, gui::Rect>> Player::drawn_lines() {
  std::vector<std::pair<std::string, gui::Rect>> lines;
  canvas_.on_text = [&](const gui::DrawnText& drawn) {
    if (!drawn.text.empty()) lines.emplace_back(drawn.text, drawn.area);
  };
  app_->draw(canvas_, window_size);
  canvas_.on_text = nullptr;
  return lines;
}

std::string Player::drawn_text() {
  std::string text;
  for (const auto& [line, area] : drawn_lines()) text += line + ' ';
  return text;
}

std::vector<std::string> Player::rows() const {
  std::vector<std::string> ids;
  for (const gui::Item& row : dynamic_cast<gui::MenuScreen&>(app_->screen()).menu().items()) {
    if (row.selectable()) ids.push_back(row.id);
  }
  return ids;
}

std::vector<std::string> Player::chat() const {
  std::vector<std::string> lines;
  for (const auto& entry : visit().chat().entries())
    lines.push_back(gui::as_sentence(entry).english());
  return lines;
}

void Player::wait_for_screen(const std::string& name) {
  // Long enough for any match to come to its results.
  party_.wait_for(
      name_ + "'s screen " + name, [&] { return screen() == name; },
      std::chrono::minutes(name == "results" ? 15 : 2));
}

gui::Visit& Player::visit() const {
  gui::Visit* visit = app_->context().visit();
  if (visit == nullptr) throw std::logic_error(name_ + " is on no server");
  return *visit;
}

const client::RoomView& Player::room() const {
  if (visit().room() == nullptr) throw std::logic_error(name_ + " is in no room");
  return *visit().room();
}

const gui::Scene& Player::scene() const {
  const gui::Scene* scene = visit().game_view().scene();
  if (scene == nullptr) throw std::logic_error(name_ + " sees no game");
  return *scene;
}

LanParty::LanParty(std::uint64_t seed) : network(seed) { seed_all_randomness(seed); }

Player& LanParty::add_player(const std::string& name) {
  const auto number = static_cast<std::uint8_t>(players_.size() + 1);
  return players_.emplace_back(*this, SimulatedNetwork::ip_of_machine(number), name);
}

SimulatedServer& LanParty::start_server(const std::string& password, std::uint8_t key) {
  return start({.name = "Arcade",
                .password = password,
                .key_seed = {0, key},
                .default_game = protocol::plan_builtin({}).value()});
}

SimulatedServer& LanParty::start_public_server(server::Config config) {
  config.name = "Arcade";
  config.has_front_door = true;
  if (!config.default_game.maze)
    config.default_game = protocol::plan_builtin(config.default_game).value();
  return start(config);
}

SimulatedServer& LanParty::start(const server::Config& config) {
  stop_server();
  const protocol::Address address{SimulatedNetwork::ip_of_machine(200), protocol::default_port};
  server_ = std::make_unique<SimulatedServer>(network, address, config, archive_);
  return *server_;
}

void LanParty::stop_server_for_restart() {
  server_->core().stop(protocol::Cause::stopping);
  kill_server();
}

void LanParty::kill_server() {
  server_->kill();
  server_.reset();
}

void LanParty::run_frame() {
  for (int update = 0; update < server_updates_a_frame; ++update) {
    network.pass(frame_time / server_updates_a_frame);
    if (server_) server_->update();
    for (const Player& player : players_) {
      if (const auto hosted = player.machine.hosted_server()) hosted->update();
    }
  }
  for (Player& player : players_) player.run_frame();
  if (each_frame) each_frame();
}

void LanParty::run_for(protocol::Duration span) {
  for (const protocol::Time end = network.now() + span; network.now() < end;) run_frame();
}

void LanParty::wait_for(const std::string& what, const std::function<bool()>& condition,
                        protocol::Duration at_most) {
  for (const protocol::Time end = network.now() + at_most; !condition(); run_frame()) {
    if (network.now() < end) continue;
    std::string sentence = "Waited in vain for " + what + ".";
    for (const Player& player : players_)
      sentence +=
          " " + player.name_ + " is at " + player.screen() + ", on \"" + player.focus() + "\".";
    throw std::runtime_error(sentence);
  }
}

}  // namespace pacman::test
