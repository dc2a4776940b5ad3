#include "server/core/restore.hpp"

namespace pacman::server {
namespace {

const Client& restore_client(const SavedPerson& person, bool predates_password,
                             const RestoreContext& server) {
  auto ended = Connection::ended(protocol::parse_ip(person.address), predates_password,
                                 server.clock, server.counters);
  Connection& connection = *ended;
  server.connections.add(std::move(ended));
  return server.clients.attach(connection, {person.household, person.number}, person.name,
                               person.bot);
}

// False if it cannot be.
bool restore_room(const RoomStore::Entry& entry, const RestoreContext& server) {
  std::optional<SavedRoom> saved = decode_saved_room(entry.room);
  if (!saved) return false;
  const bool predates_password =
      saved->password_tag != password_tag(server.config, server.config.password);
  std::vector<const Client*> members;
  for (SavedPerson& person : saved->people) {
    // Somebody who was changing rooms may have been stored in both.
    person.is_member &= server.clients.find({person.household, person.number}) == nullptr;
    person.may_return &= !predates_password;
    if (person.is_member) members.push_back(&restore_client(person, predates_password, server));
  }
  return server.rooms.restore(*saved, members, entry.recording) != nullptr;
}

}  // namespace

void restore_rooms(RoomStore& store, const RestoreContext& server) {
  int restored = 0;
  for (const RoomStore::Entry& entry : store.load()) {
    if (restore_room(entry, server)) {
      ++restored;
    } else if (!entry.room.empty()) {
      // It stays in the store, since a later release may have made it.
      server.log.write("a stored room cannot be opened, and is left as it is");
    }
  }
  if (restored > 0) server.log.write("rooms from the last run: " + std::to_string(restored));
}

}  // namespace pacman::server
