#include "tests/support/http_get.hpp"

#include <stdexcept>

#include "server/ops/monitoring/plain_http.hpp"
#include "tests/support/eventually.hpp"

namespace pacman::test {

HttpReply http_get(int loopback_port, const std::string& path) {
  const auto reply =
      server::plain_http::fetch(static_cast<std::uint16_t>(loopback_port), {"GET", path}, patience);
  return {reply.status, reply.body};
}

double metric_in(const std::string& page, const std::string& series) {
  const std::string start = "\n" + series + " ";
  const std::size_t at = page.find(start);
  if (at == std::string::npos) throw std::runtime_error(series + " is not in:\n" + page);
  return std::stod(page.substr(at + start.size()));
}

}  // namespace pacman::test
