pkg_check_modules(sodium REQUIRED IMPORTED_TARGET GLOBAL libsodium)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)

pacman_library(pacman_protocol
  SOURCES address.cpp crypto.cpp daily.cpp fixed_bytes.cpp game_choice.cpp link.cpp messages.cpp
          pasted_address.cpp room_changes.cpp score_book.cpp sentences.cpp text.cpp
  PUBLIC pacman_common flatbuffers::flatbuffers
  PRIVATE pacman_os_ip_text PkgConfig::sodium PkgConfig::utf8proc)

# The messages' generated types are the ones that the server and the screens use.
include(MessageTypes.cmake)
pacman_schema(pacman_protocol messages.fbs --cpp-std c++17 --cpp-static-reflection --gen-object-api
              --gen-compare --no-includes --cpp-include pacman/state.hpp
              --cpp-include protocol/fixed_bytes.hpp)
write_message_types(messages.fbs ${CMAKE_CURRENT_BINARY_DIR}/generated)
target_include_directories(pacman_protocol SYSTEM PUBLIC ${CMAKE_CURRENT_BINARY_DIR}/generated)

add_subdirectory(game)
add_subdirectory(sharing)
add_subdirectory(wire)
