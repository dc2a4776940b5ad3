// A translation's .po file, with its rule for plurals.

#include <cstdlib>

#include <pacman/input_error.hpp>

#include "client/gui/language/catalogue.hpp"

using namespace pacman;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  gui::Catalogue catalogue;
  try {
    catalogue = gui::Catalogue(std::string(data, data + size));
  } catch (const InputError& error) {
    if (!std::string_view(error.what()).starts_with("line ")) std::abort();
  }
  // One that was accepted never throws, and never loses a sentence.
  for (const int count : {0, 1, 2, 5, 111, -1}) {
    const Sentence meal = tr("{catcher} ate {victim}", tr_n("{n} win", "{n} wins", count), count);
    if (catalogue.translate(meal).empty()) std::abort();
  }
  return 0;
}
