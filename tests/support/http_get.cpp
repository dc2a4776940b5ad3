#include "tests/support/http_get.hpp"

#include <httplib.h>

#include <stdexcept>

namespace pacman::test {

HttpReply http_get(int loopback_port, const std::string& path) {
  httplib::Client client("127.0.0.1", loopback_port);
  client.set_read_timeout(60);
  const httplib::Result result = client.Get(path.c_str());
  return result ? HttpReply{result->status, result->body} : HttpReply{};
}

double metric_in(const std::string& page, const std::string& series) {
  const std::string start = "\n" + series + " ";
  const std::size_t at = page.find(start);
  if (at == std::string::npos) throw std::runtime_error(series + " is not in:\n" + page);
  return std::stod(page.substr(at + start.size()));
}

}  // namespace pacman::test
