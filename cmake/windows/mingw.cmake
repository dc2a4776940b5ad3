# The toolchain for building Windows programs on Debian. They need no DLL but the system's.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR AMD64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)
set(CMAKE_CROSSCOMPILING_EMULATOR wine)
set(CMAKE_CXX_FLAGS_INIT -Wa,-mbig-obj)
# MinGW destroys a thread_local after it has freed it (g++'s bug 80816). With the wrap, one that has
# a destructor fails to link, and so cannot crash a thread as it ends.
set(CMAKE_EXE_LINKER_FLAGS_INIT "-static -Wl,--gc-sections,--wrap=__cxa_thread_atexit")

set(CMAKE_FIND_ROOT_PATH /usr/x86_64-w64-mingw32)
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
foreach(kind INCLUDE LIBRARY PACKAGE)
  set(CMAKE_FIND_ROOT_PATH_MODE_${kind} ONLY)
endforeach()
set(ZLIB_USE_STATIC_LIBS ON)

set(CMAKE_PROJECT_pacman_INCLUDE ${CMAKE_CURRENT_LIST_DIR}/Libraries.cmake)
