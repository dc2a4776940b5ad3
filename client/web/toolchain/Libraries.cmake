# The page's libraries.
include(SourceLibraries)
target_compile_definitions(sodium PRIVATE _WASI_EMULATED_SIGNAL)
# This leaves out the C++ locales, which would be a fifth of the page.
target_compile_definitions(fmt::fmt INTERFACE FMT_STATIC_THOUSANDS_SEPARATOR=',')

# Debian builds the C++ runtime for WebAssembly without the three files that throw and catch.
set(llvm ${PACMAN_SOURCES}/llvm-toolchain-${llvm})
source_library(exceptions
  SOURCES ${llvm}/libcxxabi/src/cxa_exception.cpp ${llvm}/libcxxabi/src/cxa_personality.cpp
          ${llvm}/libunwind/src/Unwind-wasm.c
  OPTIONS -DNDEBUG -D_LIBCXXABI_BUILDING_LIBRARY -D_LIBCPP_BUILDING_LIBRARY
          -D_LIBCXXABI_HAS_NO_THREADS -D_LIBUNWIND_HIDE_SYMBOLS
          -I${llvm}/libcxxabi/include -I${llvm}/libcxx/src -I${llvm}/libunwind/include)
