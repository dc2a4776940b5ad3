# A library whose headers are included by their path from the top: "protocol/codec.hpp".
function(pacman_library name)
  cmake_parse_arguments(arg "" "" "SOURCES;PUBLIC;PRIVATE" ${ARGN})
  add_library(${name} STATIC ${arg_SOURCES})
  # The top is not PROJECT_SOURCE_DIR when python/ is the project.
  cmake_path(GET CMAKE_CURRENT_FUNCTION_LIST_DIR PARENT_PATH top)
  target_include_directories(${name} PUBLIC ${top})
  target_link_libraries(${name} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
endfunction()

# Gives a Windows program its icon, version details and manifest. Elsewhere it does nothing.
function(pacman_resources name description)
  if(NOT WIN32)
    return()
  endif()
  set(folder ${PROJECT_SOURCE_DIR}/packaging/windows)
  configure_file(${folder}/program.rc.in ${name}.rc @ONLY)
  target_sources(${name} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${name}.rc)
endfunction()

# A GoogleTest program, kept out of bin/ so that only the shipped programs are there.
function(pacman_tests name)
  cmake_parse_arguments(arg "" "PREFIX" "SOURCES;LINK;PROPERTIES" ${ARGN})
  add_executable(${name} ${arg_SOURCES})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
  target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR})
  target_compile_definitions(${name} PRIVATE PACMAN_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                             PACMAN_BIN_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
  target_link_libraries(${name} PRIVATE ${arg_LINK} GTest::gmock GTest::gtest_main)
  pacman_resources(${name} "Tests")
  gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 TEST_PREFIX "${arg_PREFIX}"
                       PROPERTIES TIMEOUT 300 ${arg_PROPERTIES})
endfunction()
