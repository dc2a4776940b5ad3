#pragma once

#import <AppKit/AppKit.h>

#include <cstdint>

namespace pacman::os {

inline NSWindow* as_window(std::uintptr_t handle) {
  return (__bridge NSWindow*)reinterpret_cast<void*>(handle);
}

}  // namespace pacman::os
