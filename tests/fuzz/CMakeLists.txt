add_custom_target(fuzzers)

# NAME_fuzz.cpp becomes fuzz/NAME in the build folder. Its seeds are in corpus/NAME.
function(pacman_fuzzer name)
  add_executable(${name}_fuzz ${name}_fuzz.cpp)
  set_target_properties(${name}_fuzz PROPERTIES
    OUTPUT_NAME ${name} RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/fuzz)
  target_link_libraries(${name}_fuzz PRIVATE ${ARGN})
  target_link_options(${name}_fuzz PRIVATE -fsanitize=fuzzer)
  add_dependencies(fuzzers ${name}_fuzz)
  add_test(NAME Fuzz.${name} COMMAND ${PROJECT_SOURCE_DIR}/scripts/fuzz ${PROJECT_BINARY_DIR} ${name})
  set_tests_properties(Fuzz.${name} PROPERTIES LABELS fuzz TIMEOUT 300)
endfunction()

pacman_fuzzer(client_datagram pacman_simulator)
pacman_fuzzer(client_message pacman_simulator)
pacman_fuzzer(config pacman_ops)
pacman_fuzzer(server_datagram pacman_simulator)
pacman_fuzzer(server_message pacman_simulator)
pacman_fuzzer(text pacman_protocol)
pacman_fuzzer(maze pacman_game_codec)
pacman_fuzzer(replay pacman_game_codec)
pacman_fuzzer(script pacman_common)
pacman_fuzzer(state pacman_game_codec)

if(PACMAN_WEBRTC)
  pacman_fuzzer(data_channel pacman_test_browser PkgConfig::webrtc)
  pacman_fuzzer(web_request pacman_test_browser)
endif()
