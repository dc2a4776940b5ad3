#include "client/desktop/speaker.hpp"

#include <SFML/System/Err.hpp>
#include <sstream>

#include "client/desktop/sfml_versions.hpp"
#include "os/streams.hpp"

namespace pacman::desktop {
namespace {

// SFML 2 queues three of these and looks every 10 ms, so a sound starts within 35 ms.
constexpr std::size_t chunk_samples = 512;

class Stream : public Speaker, private sfml::MonoStream {
 public:
  explicit Stream(gui::Mixer& mixer) : MonoStream(gui::sample_rate), mixer_(mixer) {}
  ~Stream() override { stop(); }

  using MonoStream::play;

 private:
  bool onGetData(Chunk& chunk) override {
    mixer_.render(samples_);
    chunk = {samples_.data(), samples_.size()};
    return true;
  }
  void onSeek(sf::Time /*offset*/) override {}

  gui::Mixer& mixer_;
  std::array<std::int16_t, chunk_samples> samples_{};
};

// Collects what SFML has to say, while it lives.
class SfmlErrorCapture {
 public:
  ~SfmlErrorCapture() { sf::err().rdbuf(usual_buffer_); }

  std::string text() const { return captured_.str(); }

 private:
  std::stringbuf captured_;
  std::streambuf* usual_buffer_ = sf::err().rdbuf(&captured_);
};

}  // namespace

std::unique_ptr<Speaker> Speaker::open(gui::Mixer& mixer) {
  // With no device, ALSA and OpenAL write pages of errors.
  const os::StandardErrorSilencer silencer;
  const SfmlErrorCapture errors;
  auto stream = std::make_unique<Stream>(mixer);
  if (sfml::lacks_sound_device(errors.text())) return nullptr;
  stream->play();
  return stream;
}

}  // namespace pacman::desktop
