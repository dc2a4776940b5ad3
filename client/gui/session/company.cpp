#include "client/gui/session/company.hpp"

namespace pacman::gui {

void Company::connect(const client::Party::Dial& dial, client::SessionOptions options) {
  party_.reset();
  options.name = names_.front();
  party_ = std::make_unique<client::Party>(dial, std::move(options));
  for (std::size_t person = 1; person < size(); ++person) party_->add(names_[person]);
}

void Company::update(protocol::Time now) {
  party_->update(now);
  if (party_->leader().view().status == client::Status::ended) return;
  for (std::size_t person = size() - 1; person > 0; --person) {
    if (party_->is_out(person)) remove(person);
  }
}

const client::RoomView* Company::room_of(std::size_t person) const {
  const client::Session* session = party_ ? party_->session(person) : nullptr;
  return session != nullptr ? session->view().room : nullptr;
}

bool Company::includes(protocol::PersonId person) const {
  for (std::size_t each = 0; each < size(); ++each) {
    const client::RoomView* room = room_of(each);
    if (room != nullptr && person != protocol::nobody && room->info.you == person) return true;
  }
  return false;
}

bool Company::has_seat(int seat) const {
  for (std::size_t person = 0; party_ && person < size(); ++person) {
    if (party_->seat(person) == seat) return true;
  }
  return false;
}

int Company::seated() const {
  int count = 0;
  for (int seat = 0; seat < max_seats; ++seat) count += has_seat(seat) ? 1 : 0;
  return count;
}

void Company::add(const std::string& name, Device device) {
  party_->add(name);
  names_.push_back(name);
  sofa_.seat(device);
}

void Company::remove(std::size_t person) {
  party_->remove(person);
  names_.erase(names_.begin() + static_cast<std::ptrdiff_t>(person));
  sofa_.remove(person);
}

void Company::rename(std::size_t person, const std::string& name) {
  names_.at(person) = name;
  request(person, client::request::Rename{name});
}

void Company::request(std::size_t person, const client::Request& request) {
  if (client::Session* session = party_->session(person)) session->request(request);
}

}  // namespace pacman::gui
