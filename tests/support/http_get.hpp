#pragma once

#include <string>

namespace pacman::test {

struct HttpReply {
  int status = 0;  // 0 if nothing answered.
  std::string body;
};

HttpReply http_get(int loopback_port, const std::string& path);

// The value of one series ("pacman_rooms") on a page of metrics. Throws if it is not there.
double metric_in(const std::string& page, const std::string& series);

}  // namespace pacman::test
