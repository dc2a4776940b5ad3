#pragma once

#include <stdexcept>
#include <string>
#include <utility>

#include <pacman/sentence.hpp>

namespace pacman {

/// Something that a person supplied cannot be used. The message is one sentence with the cause.
class InputError : public std::runtime_error {
 public:
  /// For what a player may read. `what()` is its English.
  explicit InputError(Sentence cause)
      : runtime_error(cause.english()), sentence_(std::move(cause)) {}
  explicit InputError(const std::string& cause) : InputError(Sentence(cause)) {}
  explicit InputError(const char* cause) : InputError(std::string(cause)) {}

  const Sentence& sentence() const { return sentence_; }

 private:
  Sentence sentence_;
};

/// The system's own errors are not in the catalogue.
inline Sentence cause_of(const std::exception& error) {
  const auto* ours = dynamic_cast<const InputError*>(&error);
  return ours != nullptr ? ours->sentence() : Sentence(std::string(error.what()));
}

}  // namespace pacman
