#include "client/gui/platform/speaker.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <SFML/System/Err.hpp>
#include <sstream>

#include "client/gui/platform/sfml_versions.hpp"

namespace pacman::gui {
namespace {

// SFML 2 queues three of these and looks every 10 ms, so a sound starts within 35 ms.
constexpr std::size_t chunk_samples = 512;

class Stream : public Speaker, private sfml::MonoStream {
 public:
  explicit Stream(Mixer& mixer) : MonoStream(sample_rate), mixer_(mixer) {}
  ~Stream() override { stop(); }

  using MonoStream::play;

 private:
  bool onGetData(Chunk& chunk) override {
    mixer_.render(samples_);
    chunk = {samples_.data(), samples_.size()};
    return true;
  }
  void onSeek(sf::Time /*offset*/) override {}

  Mixer& mixer_;
  std::array<std::int16_t, chunk_samples> samples_{};
};

// With no device, ALSA and OpenAL write pages of errors. This hides theirs and keeps SFML's.
class Hush {
 public:
  Hush() {
    const int nowhere = ::open("/dev/null", O_WRONLY | O_CLOEXEC);
    dup2(nowhere, STDERR_FILENO);
    close(nowhere);
  }
  ~Hush() {
    sf::err().rdbuf(usual_buffer_);
    dup2(usual_descriptor_, STDERR_FILENO);
    close(usual_descriptor_);
  }

  std::string complaints() const { return complaints_.str(); }

 private:
  std::stringbuf complaints_;
  std::streambuf* usual_buffer_ = sf::err().rdbuf(&complaints_);
  int usual_descriptor_ = fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, 0);
};

}  // namespace

std::unique_ptr<Speaker> Speaker::open(Mixer& mixer) {
  const Hush hush;
  auto stream = std::make_unique<Stream>(mixer);
  if (sfml::lacks_sound_device(hush.complaints())) return nullptr;
  stream->play();
  return stream;
}

}  // namespace pacman::gui
