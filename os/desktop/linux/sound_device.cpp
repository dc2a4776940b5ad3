#include "os/desktop/sound_device.hpp"

#include <AL/al.h>
#include <AL/alc.h>

#include <deque>

namespace pacman::os {
namespace {

using Device = std::unique_ptr<ALCdevice, decltype(&alcCloseDevice)>;
using Context = std::unique_ptr<ALCcontext, decltype(&alcDestroyContext)>;

// OpenAL rather than sf::SoundStream, which queues three buffers and no more. When a sound server
// takes all three at once, SFML 2 plays them again for ever and never asks for new ones.
class OpenAlDevice : public SoundDevice {
 public:
  OpenAlDevice(Device device, Context context, int sample_rate)
      : device_(std::move(device)), context_(std::move(context)), sample_rate_(sample_rate) {
    alcMakeContextCurrent(context_.get());
    alGenSources(1, &source_);
  }

  ~OpenAlDevice() override {
    alDeleteSources(1, &source_);
    for (const Buffer& buffer : buffers_) alDeleteBuffers(1, &buffer.name);
    alcMakeContextCurrent(nullptr);
  }

  std::size_t unplayed() override {
    drop_played();
    const auto played = static_cast<std::size_t>(ask(AL_SAMPLE_OFFSET));
    // Asked last, as a source that has just stopped says that it is at the start.
    return is_playing() ? queued_ - played : 0;
  }

  void queue(std::span<const std::int16_t> samples) override {
    // Starting again plays the whole queue, so what was heard must go first.
    const bool ran_dry = !is_playing();
    if (ran_dry) drop_played();
    Buffer buffer{0, samples.size() / 2};
    alGenBuffers(1, &buffer.name);
    alBufferData(buffer.name, AL_FORMAT_STEREO16, samples.data(),
                 static_cast<ALsizei>(samples.size_bytes()), sample_rate_);
    alSourceQueueBuffers(source_, 1, &buffer.name);
    buffers_.push_back(buffer);
    queued_ += buffer.samples;
    if (ran_dry) alSourcePlay(source_);
  }

 private:
  struct Buffer {
    ALuint name;
    std::size_t samples;
  };

  ALint ask(ALenum property) const {
    ALint value = 0;
    alGetSourcei(source_, property, &value);
    return value;
  }

  bool is_playing() const { return ask(AL_SOURCE_STATE) == AL_PLAYING; }

  void drop_played() {
    for (ALint played = ask(AL_BUFFERS_PROCESSED); played > 0; --played) {
      Buffer& oldest = buffers_.front();
      alSourceUnqueueBuffers(source_, 1, &oldest.name);
      alDeleteBuffers(1, &oldest.name);
      queued_ -= oldest.samples;
      buffers_.pop_front();
    }
  }

  Device device_;
  Context context_;
  int sample_rate_;
  ALuint source_ = 0;
  std::deque<Buffer> buffers_;
  std::size_t queued_ = 0;  // Samples in all of `buffers_`.
};

}  // namespace

std::unique_ptr<SoundDevice> SoundDevice::open(int sample_rate) {
  Device device(alcOpenDevice(nullptr), alcCloseDevice);
  if (!device) return nullptr;
  Context context(alcCreateContext(device.get(), nullptr), alcDestroyContext);
  if (!context) return nullptr;
  return std::make_unique<OpenAlDevice>(std::move(device), std::move(context), sample_rate);
}

}  // namespace pacman::os
