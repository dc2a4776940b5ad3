#include "os/desktop/sound_device.hpp"

#include <windows.h>

#include <mmsystem.h>

#include <list>
#include <vector>

namespace pacman::os {
namespace {

// The oldest of Windows's interfaces for sound is a plain queue, and converts the sample rate.
class WaveOutDevice : public SoundDevice {
 public:
  explicit WaveOutDevice(HWAVEOUT device) : device_(device) {}

  ~WaveOutDevice() override {
    waveOutReset(device_);
    drop_played();
    waveOutClose(device_);
  }

  std::size_t unplayed() override {
    drop_played();
    std::size_t samples = 0;
    for (const Buffer& buffer : buffers_) samples += buffer.samples.size() / 2;
    return samples;
  }

  void queue(std::span<const std::int16_t> samples) override {
    Buffer& buffer = buffers_.emplace_back();
    buffer.samples.assign(samples.begin(), samples.end());
    buffer.header.lpData = reinterpret_cast<char*>(buffer.samples.data());
    buffer.header.dwBufferLength = static_cast<DWORD>(samples.size_bytes());
    waveOutPrepareHeader(device_, &buffer.header, sizeof buffer.header);
    if (waveOutWrite(device_, &buffer.header, sizeof buffer.header) != MMSYSERR_NOERROR) {
      buffer.header.dwFlags |= WHDR_DONE;  // The device has been unplugged.
    }
  }

 private:
  struct Buffer {
    WAVEHDR header{};
    std::vector<std::int16_t> samples;
  };

  void drop_played() {
    while (!buffers_.empty() && (buffers_.front().header.dwFlags & WHDR_DONE) != 0) {
      waveOutUnprepareHeader(device_, &buffers_.front().header, sizeof(WAVEHDR));
      buffers_.pop_front();
    }
  }

  HWAVEOUT device_;
  std::list<Buffer> buffers_;
};

}  // namespace

std::unique_ptr<SoundDevice> SoundDevice::open(int sample_rate) {
  const auto rate = static_cast<DWORD>(sample_rate);
  const WAVEFORMATEX stereo{.wFormatTag = WAVE_FORMAT_PCM,
                            .nChannels = 2,
                            .nSamplesPerSec = rate,
                            .nAvgBytesPerSec = 4 * rate,
                            .nBlockAlign = 4,
                            .wBitsPerSample = 16};
  HWAVEOUT device = nullptr;
  if (waveOutOpen(&device, WAVE_MAPPER, &stereo, 0, 0, CALLBACK_NULL) != MMSYSERR_NOERROR) {
    return nullptr;
  }
  return std::make_unique<WaveOutDevice>(device);
}

}  // namespace pacman::os
