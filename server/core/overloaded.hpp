#pragma once

// Makes one visitor for std::visit out of a lambda for each alternative.

namespace pacman::server {

template <typename... Cases>
struct Overloaded : Cases... {
  using Cases::operator()...;
};

template <typename... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

}  // namespace pacman::server
