#include "client/gui/screens/table_query.hpp"

#include <utility>

#include "protocol/crypto.hpp"

namespace pacman::gui {

const protocol::ScoreTable* TableQuery::get(client::Session& server,
                                            const protocol::GetTable& wanted, double now) {
  const bool is_other = std::exchange(wanted_, wanted) != wanted;
  const bool is_stale = now - std::exchange(last_call_, now) > 0.5;
  if (std::exchange(asked_, &server) != &server || is_other || is_stale) {
    protocol::GetTable request = wanted;
    request.serial = serial_ = protocol::random_value<std::uint32_t>();
    server.request(request);
  }
  if (is_other) table_.reset();
  if (const auto& newest = server.view().table; newest && newest->serial == serial_)
    table_ = newest;
  return table_ ? &*table_ : nullptr;
}

}  // namespace pacman::gui
