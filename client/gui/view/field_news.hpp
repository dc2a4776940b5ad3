#pragma once

// What is new in a race or a knockout: an overtake, an attack, the last two. Each is found once,
// and has its sound and a few words.

#include <cstdint>
#include <optional>
#include <vector>

#include "client/gui/sound/synth.hpp"
#include "client/gui/view/labels.hpp"

namespace pacman::gui {

class FieldNews {
 public:
  // Spikes on their way from an eaten ghost to the target's card.
  struct Volley {
    Pixel from;
    int spikes = 0;
    std::uint32_t tick = 0;
  };
  struct Line {
    Sentence text;
    Colour colour;
    std::uint32_t until = 0;
  };

  // `before` is the moment that was last shown, if this one follows from it.
  std::vector<Effect> observe(const Scene* before, const Scene& scene);

  // Null if there is nothing to say just now.
  const Line* line(const Scene& scene) const;
  const std::vector<Volley>& volleys() const { return volleys_; }
  bool is_under_attack(const Scene& scene) const { return scene.state().tick < attacked_until_; }
  // Nothing if the game's own will do.
  std::optional<Banner> banner(const Scene& scene, const Palette& palette) const;

 private:
  void say(const Scene& scene, Sentence text, Colour colour);
  void observe_race(const Scene& before, const Scene& scene, std::vector<Effect>& effects);
  void observe_knockout(const Scene& before, const Scene& scene, std::vector<Effect>& effects);

  Line line_;
  std::vector<Volley> volleys_;
  std::uint32_t attacked_until_ = 0;
  std::uint32_t quiet_until_ = 0;
  std::optional<std::uint32_t> out_at_;
  int place_told_ = 0;
  bool has_explained_spikes_ = false;
};

}  // namespace pacman::gui
