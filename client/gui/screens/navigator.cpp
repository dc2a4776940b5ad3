#include "client/gui/screens/navigator.hpp"

#include <algorithm>
#include <iterator>

#include "client/gui/screens/broadcast.hpp"
#include "client/gui/screens/connecting.hpp"
#include "client/gui/screens/context.hpp"
#include "client/gui/screens/daily.hpp"
#include "client/gui/screens/game.hpp"
#include "client/gui/screens/lobby.hpp"
#include "client/gui/screens/name.hpp"
#include "client/gui/screens/practice.hpp"
#include "client/gui/screens/results.hpp"
#include "client/gui/screens/rooms.hpp"
#include "client/gui/screens/score_replay.hpp"
#include "client/gui/screens/standings.hpp"

namespace pacman::gui {
namespace {

using Step = Visit::Step;

bool is_between_games(std::optional<Step> step) {
  return step == Step::lobby || step == Step::results;
}

bool is_logged_in(Step step) {
  return is_between_games(step) || step == Step::game || step == Step::rooms ||
         step == Step::connecting;
}

bool has_saved_game(const Context& context) {
  return !context.platform().hosting.saved_players(/*alone=*/true).empty();
}

// On the shelf while a server has a game to continue. It holds that server's link.
constexpr const char* server_game_key = "notes/game-on-server";

std::optional<protocol::Link> noted_server(const Context& context) try {
  const std::optional note = context.shelf().get(server_game_key);
  return note ? std::optional(protocol::parse_link(*note)) : std::nullopt;
} catch (const std::runtime_error&) {
  return std::nullopt;
}

// A bare address leads to the front door.
std::optional<client::RoomRequest> room_named_by(const protocol::Link& link) {
  const bool watches = link.watch || link.tv;
  if (link.room.empty() && link.key.empty() && !watches) return std::nullopt;
  return client::RoomRequest{
      .name = link.room,
      .spectate = watches,
      .pick = link.tv && link.room.empty() ? protocol::Pick::best : protocol::Pick::named,
      .quietly = link.tv};
}

std::unique_ptr<Screen> screen_for(Step step, Context& context) {
  switch (step) {
    case Step::connecting: return std::make_unique<ConnectingScreen>(context);
    case Step::password: return std::make_unique<PasswordScreen>(context);
    case Step::key_changed: return std::make_unique<KeyChangedScreen>(context);
    case Step::failed: return std::make_unique<FailureScreen>(context);
    case Step::room_closed: return std::make_unique<StandingsScreen>(context);
    case Step::lobby: return std::make_unique<LobbyScreen>(context);
    case Step::game: return std::make_unique<GameScreen>(context);
    case Step::results: return std::make_unique<ResultsScreen>(context);
    case Step::rooms: break;
  }
  return std::make_unique<RoomsScreen>(context);
}

}  // namespace

Navigator::Navigator(Context& context)
    : context_(context),
      crashed_bookmark_(parse_bookmark(context.platform().storage.read_bookmark())),
      home_(context.options().link),
      has_game_here_(has_saved_game(context)),
      server_with_game_(noted_server(context)) {}

void Navigator::close_down_to(std::size_t count) {
  for (; open_.size() > count; open_.pop_back()) closed_.push_back(std::move(open_.back()));
}

void Navigator::begin_frame() {
  closed_.clear();
  if (open_.size() == 1 && std::exchange(home_, context_.options().link) != home_) desk_.hang_up();
  desk_.update(context_.platform().network.now());
  // Whoever started somewhere else than at the title is not held up.
  if (!std::exchange(greeted_, true) && open_.size() == 1 && !can_rejoin() && !can_continue())
    with_name([] {});
}

void Navigator::with_name(const std::function<void()>& then) {
  if (context_.has_name()) return then();
  open<NameScreen>(tr("Welcome"), context_.player_name(), [this, then](const std::string& name) {
    context_.set_player_name(0, name);
    if (Visit* visit = context_.visit()) visit->request(protocol::Rename{.name = name});
    then();
  });
}

std::vector<std::string> Navigator::usual_names() const {
  std::vector names{context_.player_name()};
  while (names.size() < context_.options().people)
    names.push_back(context_.name_for_newcomer(names));
  return names;
}

client::Session* Navigator::score_server() { return desk_.server(context_.visit()); }

std::int64_t Navigator::present_time() {
  const client::Session* server = score_server();
  return server != nullptr && server->view().server.you != protocol::nobody
             ? server->server_time()
             : context_.platform().calendar.present_time();
}

std::unique_ptr<client::Session> Navigator::dial_home() {
  if (!home_) return nullptr;
  const Platform& platform = context_.platform();
  std::unique_ptr<client::Session> session;
  const bool has_dialled = context_.attempt([&] {
    session = std::make_unique<client::Session>(
        for_server(*home_, {.name = context_.player_name(), .only_asks = true}),
        client::Endpoint{home_->server.host, platform.network.connect(home_->server),
                         platform.storage.open_keyring(home_->server)});
  });
  if (!has_dialled) home_.reset();
  return session;
}

void Navigator::follow(const protocol::Link& link) {
  if (link.daily || link.score != 0) {
    home_ = {.server = link.server, .page = link.page, .key = link.key};
    return link.daily ? open<DailyScreen>() : open<ScoreReplayScreen>(link.score);
  }
  std::optional room = room_named_by(link);
  if (room && !room->spectate) return with_name([this, link, room] { join(link, room); });
  if (room && !context_.has_name()) room->quietly = true;
  join(link, room);
}

void Navigator::join(const protocol::Link& link, std::optional<client::RoomRequest> room) {
  begin_session(link, {.room = std::move(room)}, usual_names());
}

void Navigator::rejoin() {
  if (const std::optional bookmark = crashed_bookmark_)
    begin_session(bookmark->link, {.room = room_named_by(bookmark->link)}, bookmark->names);
}

void Navigator::host(const protocol::GamePlan& game, const std::string& password) {
  begin_own_session({.password = password, .game = game});
}

void Navigator::host_last_room(const protocol::GamePlan& game, const std::string& password) {
  begin_own_session({.password = password, .game = game, .resumes = true});
}

void Navigator::gather(const protocol::GamePlan& game) {
  note_game_on_server(std::nullopt);
  begin_own_session({.game = game, .alone = true});
}

bool Navigator::is_on_public_server() const {
  const Visit* visit = context_.visit();
  return visit != nullptr && visit->followed_link() != nullptr && !visit->has_failed() &&
         visit->session()->view().server.has_front_door;
}

bool Navigator::is_free_to_play() const {
  const Visit* visit = context_.visit();
  return visit == nullptr || visit->solo() || (is_on_public_server() && visit->room() == nullptr);
}

bool Navigator::can_continue() const {
  if (is_on_public_server()) return context_.visit()->session()->view().server.has_kept_game;
  return has_game_here_ || server_with_game_;
}

void Navigator::continue_game(const protocol::GamePlan& game) {
  if (server_with_game_ && context_.visit() == nullptr) home_ = server_with_game_;
  if ((server_with_game_ || is_on_public_server()) &&
      play_on_server(game, protocol::Pick::lone_again))
    return;
  begin_own_session({.game = game, .alone = true, .resumes = true});
}

void Navigator::play(const protocol::GamePlan& game, std::optional<Pacer> pacer) {
  if (context_.settings().slowness > 1) return open<PracticeScreen>(game);
  const bool counts = protocol::is_standard(game) && protocol::is_builtin_maze(game.maze_name);
  if (context_.visit() != nullptr && !is_on_public_server()) leave();
  if (!(counts || is_on_public_server()) || !play_on_server(game, protocol::Pick::lone))
    play_here(game);
  context_.visit()->pacer() = std::move(pacer);
}

void Navigator::play_here(const protocol::GamePlan& game) {
  gather(game);
  context_.visit()->skip_lobby();
}

bool Navigator::play_on_server(const protocol::GamePlan& game, protocol::Pick pick) {
  const client::RoomRequest room{.game = game, .maze = game.maze, .pick = pick};
  if (context_.visit() != nullptr) {
    close_to_room();
    while (context_.visit()->party().size() > 1) context_.visit()->remove_person(1);
    context_.visit()->enter_room(room);
  } else if (home_ && context_.options().people == 1) {
    begin_session(*home_, {.room = room}, usual_names());
    attempt_ = {game, pick == protocol::Pick::lone_again,
                context_.platform().network.now() + patience_when_alone};
  } else {
    return false;
  }
  if (pick == protocol::Pick::lone) context_.visit()->skip_lobby();
  follow_session();
  return true;
}

void Navigator::fall_back_if_turned_away() {
  if (!attempt_) return;
  Visit& visit = *context_.visit();
  const bool keeps_no_tables = visit.step() == Step::password ||
                               (visit.session() != nullptr && is_private(*visit.session()));
  if (attempt_->continues && visit.step() == Step::lobby) {
    leave();
    note_game_on_server(std::nullopt);
    return context_.toasts().show(tr("That game is no longer kept."));
  }
  if (!keeps_no_tables && visit.room() != nullptr) return attempt_.reset();
  if (!keeps_no_tables && visit.step() == Step::connecting &&
      context_.platform().network.now() < attempt_->until)
    return;
  const Attempt attempt = *attempt_;
  std::optional pacer = visit.pacer();
  leave();
  if (attempt.continues)
    return context_.toasts().show(
        tr("Your game is on the server, which cannot be reached just now."));
  play_here(attempt.game);
  context_.visit()->pacer() = std::move(pacer);
  if (!keeps_no_tables)
    context_.toasts().show(tr("The server cannot be reached, so this game counts only here."));
}

void Navigator::note_game_on_server(const std::optional<protocol::Link>& server) {
  if (std::exchange(server_with_game_, server) == server) return;
  context_.attempt([&] {
    server ? context_.shelf().put(server_game_key, to_string(*server))
           : context_.shelf().discard(server_game_key);
  });
}

void Navigator::begin_own_session(HostOptions host) {
  const LaunchOptions& flags = context_.options();
  host.name = context_.translate(tr("{name}'s game", context_.player_name()));
  host.port = flags.port;
  host.open_port = !host.alone && !std::exchange(has_hosted_, true) && flags.open_port;
  const client::RoomRequest room{.spectate = !host.alone && flags.spectate, .own = true};
  std::vector<std::string> names;
  if (host.resumes) names = context_.platform().hosting.saved_players(host.alone);
  begin_session(std::move(host), {.room = room}, names.empty() ? usual_names() : names);
}

client::SessionOptions Navigator::for_server(const protocol::Link& link,
                                             client::SessionOptions options) const {
  const LaunchOptions& flags = context_.options();
  const bool flagged = link.server == flags.server;
  if (flagged) options.password = flags.password;
  options.key_is_from_link = !flagged || flags.server_key.empty();
  options.server_key = options.key_is_from_link ? link.key : flags.server_key;
  return options;
}

void Navigator::begin_session(Destination destination, client::SessionOptions options,
                              std::vector<std::string> names) {
  if (const auto* link = std::get_if<protocol::Link>(&destination))
    options = for_server(*link, std::move(options));
  options.predict = context_.options().predict;
  desk_.hang_up();
  context_.set_visit(std::make_unique<Visit>(context_.platform(), std::move(destination),
                                             std::move(options), std::move(names), in_hand_));
  screens_below_session_ = open_.size();
  has_gone_on_air_ = false;
  follow_session();
}

void Navigator::leave() {
  context_.mixer().stop_game_sounds();
  close_down_to(screens_below_session_);
  context_.set_visit(nullptr);
  step_shown_.reset();
  attempt_.reset();
  has_game_here_ = has_saved_game(context_);
  note_bookmark(std::nullopt);
}

void Navigator::note_bookmark(const std::optional<Bookmark>& bookmark) {
  if (std::exchange(noted_bookmark_, bookmark) == bookmark) return;
  crashed_bookmark_.reset();
  context_.platform().storage.write_bookmark(bookmark ? to_string(*bookmark) : "");
}

void Navigator::follow_session() {
  fall_back_if_turned_away();
  const Visit* visit = context_.visit();
  if (visit == nullptr) return;
  const protocol::Link* followed = visit->followed_link();
  if (followed != nullptr && visit->alone()) {
    note_bookmark(std::nullopt);
    note_game_on_server(visit->step() == Step::game ? std::optional(*followed) : std::nullopt);
  } else if (const client::RoomView* room = visit->room(); room != nullptr && followed != nullptr) {
    Bookmark bookmark{*followed, visit->party().names()};
    if (!followed->tv) {
      bookmark.link.room = room->way_in();
      bookmark.link.watch = !room->wants_seat && room->seat == protocol::unseated;
    }
    note_bookmark(bookmark);
  } else if (visit->step() == Step::rooms) {
    note_bookmark(std::nullopt);
  }

  const Step step = visit->step();
  // A replay must not cost anybody their own game.
  if (step == Step::game && visit->party().seated() > 0 &&
      std::any_of(open_.begin() + static_cast<std::ptrdiff_t>(screens_below_session_), open_.end(),
                  std::mem_fn(&Screen::covers_game))) {
    context_.mixer().stop_game_sounds();
    close_to_room();
  }
  const std::optional before = std::exchange(step_shown_, step);
  if (before == step) return;
  if (visit->has_failed()) {
    context_.platform().log.error(visit->failure().english());
  } else if (step != Step::connecting && followed != nullptr) {
    context_.settings().remember_server(to_string(followed->server));
  }
  // When the owner changes the game, others may be in the middle of a sentence or a replay.
  if (is_between_games(before) && is_between_games(step)) {
    closed_.push_back(std::exchange(open_.at(screens_below_session_), screen_for(step, context_)));
    return;
  }
  context_.mixer().stop_game_sounds();
  const auto first = open_.begin() + static_cast<std::ptrdiff_t>(screens_below_session_);
  const auto kept = std::find_if(first, open_.end(), [step](const auto& screen) {
    return is_logged_in(step) && screen->outlasts_room();
  });
  std::move(first, kept, std::back_inserter(closed_));
  open_.insert(open_.erase(first, kept), screen_for(step, context_));
  const bool is_on_air = followed != nullptr && followed->tv && is_logged_in(step);
  if (!std::exchange(has_gone_on_air_, is_on_air) && is_on_air) open<BroadcastScreen>();
  // A bare address with no front door behind it has led to a seat.
  if (step == Step::lobby && followed != nullptr && !visit->alone() && !room_named_by(*followed) &&
      visit->room()->wants_seat)
    with_name([] {});
}

}  // namespace pacman::gui
