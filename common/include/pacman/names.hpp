#pragma once

// The lower-case words that flags, files and JSON use.

#include <optional>
#include <string_view>

#include <pacman/bots.hpp>
#include <pacman/state.hpp>

namespace pacman {

std::string_view name_of(Direction value);
std::string_view name_of(RuleSet value);
std::string_view name_of(Mode value);
std::string_view name_of(Phase value);
std::string_view name_of(Occupant value);
std::string_view name_of(Role value);
std::string_view name_of(PacmanState value);
std::string_view name_of(GhostState value);
std::string_view name_of(BotKind value);
std::string_view name_of(Skill value);
std::string_view name_of(Sight value);

/// Whether a value from a file or the network is one that this release has a name for.
bool is_known(RuleSet value);
bool is_known(Mode value);
bool is_known(Role value);

/// These ignore letter case. "none" is not a direction.
std::optional<Direction> parse_direction(std::string_view word);
std::optional<RuleSet> parse_rule_set(std::string_view word);
std::optional<Mode> parse_mode(std::string_view word);
std::optional<BotKind> parse_bot(std::string_view word);

}  // namespace pacman
