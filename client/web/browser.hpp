#pragma once

// All that the program asks of the browser. script/imports.ts supplies each function by this name.
// Text is UTF-8. A function that has text to give returns its size, or -1 for none, and
// `take_handed` then fetches it.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

#ifdef __wasm__
#define FROM_BROWSER(name) __attribute__((import_module("browser"), import_name(#name))) name
#else
#define FROM_BROWSER(name) name  // A test supplies it.
#endif

namespace pacman::web::browser {

// Crosses as a pointer to its two fields.
struct Bytes {
  Bytes(const auto& range) : data(std::data(range)), size(std::size(range) * sizeof(range[0])) {}

  const void* data;
  std::size_t size;
};

void FROM_BROWSER(copy_handed)(void* out);

inline std::optional<std::string> take_handed(int size) {
  if (size < 0) return std::nullopt;
  std::string text(static_cast<std::size_t>(size), '\0');
  copy_handed(text.data());
  return text;
}

// Datagrams, to and from the server that served the page.
int FROM_BROWSER(gateway_open)();
bool FROM_BROWSER(gateway_is_opening)(int connection);
void FROM_BROWSER(gateway_send)(int connection, const Bytes& datagram);
int FROM_BROWSER(gateway_receive)(int connection);
void FROM_BROWSER(gateway_close)(int connection);

// A frame is `draw_begin`, and then `draw_batch` for each run of triangles. The pixels are read
// only if that revision of the picture is not a texture yet.
void FROM_BROWSER(draw_begin)(const Bytes& vertices, int red, int green, int blue);
void FROM_BROWSER(draw_batch)(int picture, unsigned revision, int width, const Bytes& pixels,
                              std::size_t first, std::size_t count);
void FROM_BROWSER(forget_picture)(int picture);

// In the system's fonts. The pixels are RGBA, not premultiplied.
int FROM_BROWSER(text_width)(const Bytes& text, int size);
void FROM_BROWSER(text_render)(const Bytes& text, int size, bool white, int width, int height,
                               int baseline, void* out);

// How many samples have yet to be heard, or -1 until the browser allows sound.
int FROM_BROWSER(sound_unplayed)();
void FROM_BROWSER(sound_queue)(const Bytes& samples);

enum class Store : std::uint8_t { lasting, this_tab };
int FROM_BROWSER(store_read)(Store store, const Bytes& key);
void FROM_BROWSER(store_write)(Store store, const Bytes& key, const Bytes& value);
void FROM_BROWSER(store_remove)(Store store, const Bytes& key);
// One a line.
int FROM_BROWSER(store_keys)(Store store, const Bytes& prefix);
// False where storage is forbidden, and so the lasting store ends with the page.
bool FROM_BROWSER(store_lasts)();

// The JSON of gui::Describer.
void FROM_BROWSER(describe)(const Bytes& json);
// None until it has been fetched.
int FROM_BROWSER(catalogue)(const Bytes& language);
// Edits a field with the system's keyboard. A phone allows it only during a tap.
void FROM_BROWSER(open_keyboard)(const Bytes& label, const Bytes& text, std::size_t longest,
                                 bool secret);
void FROM_BROWSER(choose_file)();
void FROM_BROWSER(download)(const Bytes& name, const Bytes& contents);
void FROM_BROWSER(copy_to_clipboard)(const Bytes& text);
// False where there is no share sheet.
bool FROM_BROWSER(share)(const Bytes& text);
void FROM_BROWSER(show_pointer)(bool shown);
void FROM_BROWSER(set_fullscreen)(bool fullscreen);
// What a reload will open. Only the part from the # on counts.
void FROM_BROWSER(set_address)(const Bytes& link);
// Whether Back is reported, and does not leave the page.
void FROM_BROWSER(catch_back)(bool catches);
// In a bar that stays until it is closed.
void FROM_BROWSER(say)(const Bytes& sentence);

int FROM_BROWSER(minutes_west_of_utc)(double unix_seconds);
enum class Level : std::uint8_t { log, warning, error };
void FROM_BROWSER(print)(Level level, const Bytes& line);

}  // namespace pacman::web::browser

#undef FROM_BROWSER
