#include "client/gui/screens/context.hpp"

#include "client/gui/screens/connecting.hpp"
#include "client/gui/screens/game.hpp"
#include "client/gui/screens/lobby.hpp"
#include "client/gui/screens/name.hpp"
#include "client/gui/screens/results.hpp"
#include "client/gui/screens/rooms.hpp"
#include "client/gui/screens/scores.hpp"
#include "client/gui/screens/standings.hpp"

namespace pacman::gui {
namespace {

using Step = SessionController::Step;

bool is_between_games(std::optional<Step> step) {
  return step == Step::lobby || step == Step::results;
}

// A plain address leaves the choice of room to the player.
std::optional<client::RoomRequest> room_named_by(const protocol::Link& link) {
  if (!link.page && link.room.empty() && link.key.empty() && !link.watch) return std::nullopt;
  return client::RoomRequest{link.room, link.watch};
}

}  // namespace

Context::Context(const Platform& platform, Options options, Mixer& mixer)
    : platform_(platform),
      options_(std::move(options)),
      mixer_(mixer),
      crashed_visit_(parse_visit(platform.storage.read_visit())) {}

Context::~Context() { note_visit(std::nullopt); }

// Names.

void Context::ask_name(const std::function<void()>& then) {
  open<NameScreen>("Welcome", player_name(), [this, then](const std::string& name) {
    settings_.name = name;
    then();
  });
}

std::string Context::name_for_newcomer(const std::vector<std::string>& taken) const {
  for (std::size_t person = 1;; ++person) {
    std::string name = settings_.player_name(person);
    if (std::find(taken.begin(), taken.end(), name) == taken.end()) return name;
  }
}

std::vector<std::string> Context::usual_names() const {
  std::vector names{player_name()};
  while (names.size() < options_.people) names.push_back(name_for_newcomer(names));
  return names;
}

void Context::rename(std::size_t person, const std::string& name) {
  // They may have been removed while their name was typed.
  if (person >= controller_->company().size()) return;
  if (person == 0) options_.name.reset();
  settings_.set_player_name(person, name);
  controller_->company().rename(person, name);
}

void Context::add_person(Device device) {
  Company& company = controller_->company();
  company.add(name_for_newcomer(company.names()), device);
}

// Sessions.

void Context::follow(const protocol::Link& link) {
  const auto go = [this, link] { join(link, room_named_by(link)); };
  has_name() ? go() : ask_name(go);
}

void Context::join(const protocol::Link& link, std::optional<client::RoomRequest> room) {
  begin_session(link, {.room = std::move(room)}, usual_names());
}

void Context::rejoin() {
  if (const std::optional visit = crashed_visit_)
    begin_session(visit->link, {.room = room_named_by(visit->link)}, visit->names);
}

void Context::host(const protocol::GamePlan& game, const std::string& password) {
  begin_own_session(
      {.password = password, .game = game, .open_port = std::exchange(options_.open_port, false)},
      client::RoomRequest{.spectate = options_.spectate, .own = true});
}

void Context::gather(const protocol::GamePlan& game) {
  begin_own_session({.game = game, .alone = true}, client::RoomRequest{.own = true});
}

void Context::play(const protocol::GamePlan& game) {
  gather(game);
  controller_->skip_lobby();
}

void Context::show_own_scores() {
  begin_own_session({.game = protocol::plan_builtin({}).value(), .alone = true}, std::nullopt);
}

void Context::begin_own_session(HostOptions host, std::optional<client::RoomRequest> room) {
  host.name = player_name() + "'s game";
  host.port = options_.port;
  begin_session(std::move(host), {.room = std::move(room)}, usual_names());
}

void Context::begin_session(Destination destination, client::SessionOptions options,
                            std::vector<std::string> names) {
  if (const auto* link = std::get_if<protocol::Link>(&destination)) {
    const bool flagged = link->server == options_.server;
    if (flagged) options.password = options_.password;
    options.server_key = flagged && !options_.server_key.empty() ? options_.server_key : link->key;
  }
  options.predict = options_.predict;
  controller_ = std::make_unique<SessionController>(
      platform_, std::move(destination), std::move(options), Company(std::move(names), in_hand_));
  screens_below_session_ = screens_.size();
  follow_session();
}

void Context::leave() {
  mixer_.stop_game_sounds();
  screens_.pop_down_to(screens_below_session_);
  controller_.reset();
  step_shown_.reset();
  note_visit(std::nullopt);
}

std::optional<Invitation> Context::invitation() const {
  if (!controller_ || controller_->room() == nullptr) return std::nullopt;
  if (const protocol::Link* link = controller_->followed_link())
    return invitation_from_guest(*link, controller_->session()->view());
  const std::optional entrances = controller_->local_server()->entrances();
  if (!entrances) return std::nullopt;
  return invitation_from_host(*entrances, controller_->room()->way_in());
}

void Context::note_visit(const std::optional<Visit>& visit) {
  if (std::exchange(noted_visit_, visit) == visit) return;
  crashed_visit_.reset();
  platform_.storage.write_visit(visit ? to_string(*visit) : "");
}

void Context::follow_session() {
  if (!controller_) return;
  const protocol::Link* followed = controller_->followed_link();
  if (const client::RoomView* room = controller_->room(); room != nullptr && followed != nullptr) {
    Visit visit{*followed, controller_->company().names()};
    visit.link.room = room->way_in();
    visit.link.watch = !room->wants_seat && room->seat == protocol::unseated;
    note_visit(visit);
  }

  const Step step = controller_->step();
  const std::optional before = std::exchange(step_shown_, step);
  if (before == step) return;
  if (controller_->has_failed()) {
    platform_.log.error(controller_->failure());
  } else if (step != Step::connecting && followed != nullptr) {
    settings_.remember_server(to_string(followed->server));
  }
  // When the owner changes the game, others may be in the middle of a sentence or a replay.
  if (is_between_games(before) && is_between_games(step))
    return screens_.replace(screens_below_session_, screen_for(step));
  mixer_.stop_game_sounds();
  screens_.pop_down_to(screens_below_session_);
  screens_.push(screen_for(step));
}

std::unique_ptr<Screen> Context::screen_for(Step step) {
  switch (step) {
    case Step::connecting: return std::make_unique<ConnectingScreen>(*this);
    case Step::password: return std::make_unique<PasswordScreen>(*this);
    case Step::key_changed: return std::make_unique<KeyChangedScreen>(*this);
    case Step::failed: return std::make_unique<FailureScreen>(*this);
    case Step::evening_over: return std::make_unique<StandingsScreen>(*this);
    case Step::lobby: return std::make_unique<LobbyScreen>(*this);
    case Step::game: return std::make_unique<GameScreen>(*this);
    case Step::results: return std::make_unique<ResultsScreen>(*this);
    case Step::rooms: break;
  }
  // A server of our own is started with no room only to read its scores.
  if (controller_->alone()) return std::make_unique<ScoresScreen>(*this);
  return std::make_unique<RoomsScreen>(*this);
}

// Each frame.

void Context::begin_frame(double now) {
  attract_.advance(now - std::exchange(now_, now));
  screens_.destroy_closed();
  // Whoever started somewhere else than at the title is not held up.
  if (!std::exchange(greeted_, true) && screens_.size() == 1 && !has_name() && !can_rejoin())
    ask_name([] {});
}

void Context::draw_backdrop(Canvas& canvas, float shade) {
  if (!controller_ || controller_->game_view().scene() == nullptr) {
    attract_.draw(canvas, look(), shade);
    return;
  }
  controller_->game_view().draw(canvas, canvas.bounds(), look(), Banner{});
  canvas.rectangle(canvas.bounds(), faded(ink::night, shade));
}

Look Context::look() const {
  return {settings_.colour_blind ? &colour_blind_palette : &usual_palette,
          settings_.reduced_flashing, show_targets_};
}

}  // namespace pacman::gui
