#include "server/ops/monitoring/agones.hpp"

#include <algorithm>

#include "app/log/log.hpp"

namespace pacman::server {

AgonesLifecycle::AgonesLifecycle(AgonesSidecar& sidecar, MonitoredServer server)
    : sidecar_(sidecar), server_(std::move(server)) {}

void AgonesLifecycle::update(protocol::Time now) {
  // Not the whole of health: Agones would answer a failing disk by ending every game.
  const std::optional<Vitals> vitals = server_.vitals();
  if (!vitals || !liveness_problem(vitals).empty()) return;

  const std::optional<GameServerRecord> record = sidecar_.record();
  if (record) follow(*record, now);
  advance(*vitals, record.has_value(), now);
  if (state_ == State::starting) return;

  sidecar_.health();
  report_places(*vitals);
  if (record && record->reserved) expire_reservations(*record->reserved, now);

  // A party that was sent here just before the update still gets in.
  if (retiring_since_ && now - *retiring_since_ >= reservation_time && !vitals->draining) {
    app::log_info("draining: Agones is replacing this server");
    server_.drain();
  }
}

void AgonesLifecycle::follow(const GameServerRecord& record, protocol::Time now) {
  const bool is_new_allocation =
      record.last_allocated != record_.last_allocated || !record_.allocated;
  if (record.allocated && is_new_allocation) {
    state_ = State::allocated;
    last_in_use_ = now;
  } else if (!record.allocated && (record_.allocated || state_ == State::returning)) {
    state_ = State::ready;
  }
  if (record.retiring && !retiring_since_) retiring_since_ = now;
  if (record.address && record.address != record_.address && server_.set_public_address)
    server_.set_public_address(*record.address);
  record_ = record;
}

void AgonesLifecycle::advance(const Vitals& vitals, bool record_is_fresh, protocol::Time now) {
  const bool occupied = vitals.census.clients > 0;
  if (occupied) last_in_use_ = now;

  switch (state_) {
    case State::starting:
      if (sidecar_.ready()) state_ = State::ready;
      break;
    case State::ready:
      // People may come with no allocator's help, and only an allocated server is safe from
      // removal.
      if (occupied && sidecar_.allocate()) state_ = State::allocated;
      break;
    case State::allocated:
      if (now - last_in_use_ >= idle_time && !vitals.draining && !retiring_since_) {
        state_ = State::closing;
        closing_since_ = now;
      }
      break;
    case State::closing:
      if (occupied) {
        state_ = State::allocated;
      } else if (!record_is_fresh || reported_players_ != std::pair(0, 0)) {
        closing_since_ = now;
      } else if (now - closing_since_ >= closing_time && sidecar_.ready()) {
        state_ = State::returning;
      }
      break;
    case State::returning: break;
  }
}

void AgonesLifecycle::report_places(const Vitals& vitals) {
  const bool is_open = (state_ == State::ready || state_ == State::allocated) && !vitals.draining &&
                       !retiring_since_;
  const int clients = vitals.census.clients;
  const int free_places = is_open ? std::max(server_.max_clients - clients, 0) : 0;

  const std::pair players(clients, clients + free_places);
  if (players != reported_players_ && sidecar_.set_players(players.first, players.second)) {
    reported_players_ = players;
  }
  if (record_.reserved && free_places != reported_free_places_ &&
      sidecar_.set_reserved_capacity(free_places)) {
    reported_free_places_ = free_places;
  }
}

// We cannot tell which arrivals were expected, so every reservation simply runs out. Whatever the
// count has stayed above for a whole period is at least that old, even if some readings were stale.
void AgonesLifecycle::expire_reservations(int reserved, protocol::Time now) {
  old_reservations_ = std::min(old_reservations_, reserved);
  if (now < next_expiry_) return;
  if (old_reservations_ > 0 && !sidecar_.release_reserved(old_reservations_)) return;
  old_reservations_ = reserved - old_reservations_;
  next_expiry_ = now + reservation_time;
}

AgonesReporter::AgonesReporter(std::uint16_t sidecar_port, MonitoredServer server)
    : sidecar_(sidecar_port), lifecycle_(sidecar_, std::move(server)) {
  reporting_ = std::async(std::launch::async, [this, stop = stop_.get_future()] {
    do {
      lifecycle_.update(std::chrono::steady_clock::now());
    } while (stop.wait_for(std::chrono::seconds(1)) == std::future_status::timeout);
  });
}

AgonesReporter::~AgonesReporter() {
  stop_.set_value();
  reporting_.wait_for(std::chrono::milliseconds(50));
  sidecar_.interrupt();
  reporting_.wait();
  sidecar_.shutdown();
}

}  // namespace pacman::server
