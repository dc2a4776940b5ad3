#pragma once

#include <chrono>

namespace pacman::test {

// OpenSSL and usrsctp time their repeats by gettimeofday. While one of these lives, that clock
// moves only when it is told to.
class LibraryClock {
 public:
  LibraryClock();
  ~LibraryClock();
  LibraryClock(const LibraryClock&) = delete;
  LibraryClock& operator=(const LibraryClock&) = delete;

  void advance(std::chrono::microseconds time);
};

}  // namespace pacman::test
