#pragma once

// Some routers grant only mappings that never lapse. Each such mapping has a note in a folder from
// before it is asked for until it is removed, so that a later run can remove what a crash has left.

#include <filesystem>
#include <memory>
#include <vector>

#include "server/port_mapping/router.hpp"

namespace pacman::server {

// The same router, but where it grants no lease it is asked for a lasting mapping, provided that
// the note can be written.
std::unique_ptr<Router> with_lasting_mappings(std::unique_ptr<Router> router,
                                              const std::filesystem::path& notes);

bool has_lasting_mappings(const std::filesystem::path& notes);
// Leaves those of a program that is still running. The notes stay if no router answers.
void remove_lasting_mappings(const std::filesystem::path& notes,
                             const std::vector<RouterSearch>& searches);

}  // namespace pacman::server
