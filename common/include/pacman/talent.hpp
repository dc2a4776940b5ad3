#pragma once

// How well a bot that fills a seat plays. It plays inside the tick, so this is part of the rules.

namespace pacman {

/// How a Pac-Man weighs things.
struct Outlook {
  int horizon = 0;       ///< Tiles within which a threat is heeded, and that count as an escape.
  int detour = 0;        ///< Tiles of detour that anything better than a dot is worth.
  int spare_fright = 0;  ///< Ticks before fright ends from which a blue ghost is a threat again.
  int spare_power = 0;   ///< Ticks before his power ends from which he looks to renew it.
  /// Unless it is 0 or he has rivals, he saves energizers until two ghosts are this many tiles off.
  int bait = 0;
  bool reads_headings = false;  ///< He knows that a ghost will not turn back.
  bool hunts = true;            ///< He goes out of his way for a blue ghost.
};

/// How a ghost comes at him.
enum class Approach {
  direct,
  flanking,  ///< By a way that no other ghost covers, if there is one.
};

struct Talent {
  Outlook outlook;
  Approach approach = Approach::direct;
  // The percentage of moments in which it presses nothing.
  int pacman_lapses = 0;
  int ghost_lapses = 0;
};

}  // namespace pacman
