#pragma once

// A GameChoice as the `Game` and `Options` tables. Only the codecs see this.

#include "protocol/game_choice.hpp"
#include "protocol/wire/fields.hpp"

namespace pacman::protocol::fields {

inline flatbuffers::Offset<wire::Options> write_options(Builder& builder,
                                                        const GameOptions& options) {
  if (options == GameOptions{}) return 0;
  return wire::CreateOptions(
      builder, byte(options.lives), static_cast<std::uint16_t>(options.target),
      byte(options.rounds), static_cast<std::int8_t>(options.bots),
      static_cast<wire::Skill>(options.skill), static_cast<wire::Sight>(options.sight));
}

inline flatbuffers::Offset<wire::Game> write_game(Builder& builder, const GameChoice& game) {
  const auto maze = builder.CreateString(game.maze_name);
  const auto options = write_options(builder, game.options);
  return wire::CreateGame(builder, static_cast<wire::RuleSet>(game.rule_set),
                          static_cast<wire::Mode>(game.mode), maze, game.seed,
                          static_cast<std::uint16_t>(game.level), options);
}

// From a `Game`, or a `Join`, which has the same fields. The maze's name is as it was sent.
template <typename Table>
GameChoice read_game(const Table& from, Reader& in) {
  GameChoice game{in.choice<RuleSet>(from.rule_set()), in.choice<Mode>(from.mode()),
                  unchecked_text(from.maze()), from.seed(), from.level()};
  if (const wire::Options* options = from.options()) {
    game.options = {options->lives(),
                    options->target(),
                    options->rounds(),
                    options->bots(),
                    in.choice<Skill>(options->skill()),
                    in.choice<Sight>(options->sight())};
  }
  in.require(game.level >= 1 && game.level <= max_start_level && is_valid(game.options));
  return game;
}

}  // namespace pacman::protocol::fields
