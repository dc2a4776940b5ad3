# Makes the build fail when the code breaks its layers. All headers are on one include path, so the
# compiler would not notice. The rules are in check_layers.cmake; this file tells it the targets.

# Sets `out` to the libraries and programs of `folder` and those below it.
function(pacman_targets_under folder out)
  get_directory_property(targets DIRECTORY ${folder} BUILDSYSTEM_TARGETS)
  get_directory_property(children DIRECTORY ${folder} SUBDIRECTORIES)
  foreach(child ${children})
    pacman_targets_under(${child} more)
    list(APPEND targets ${more})
  endforeach()
  set(${out} ${targets} PARENT_SCOPE)
endfunction()

# Sets `out` to the libraries in one of a target's properties, by their real names.
function(pacman_libraries_in target property out)
  get_property(names TARGET ${target} PROPERTY ${property})
  # A static library's private links appear among its public ones, as $<LINK_ONLY:...>.
  list(FILTER names EXCLUDE REGEX "^(\\$<|::@)")
  list(TRANSFORM names REPLACE "^pacman::" "pacman_")
  set(${out} ${names} PARENT_SCOPE)
endfunction()

# Call it once every target is defined. PORTABLE folders, with those below them, may use only each
# other, the standard library less its BANNED_HEADERS, and the named LIBRARIES and their HEADERS.
# Those that are also STANDALONE may use the standard library alone.
function(pacman_check_layers)
  set(lists INCLUDE_PATH PORTABLE STANDALONE LIBRARIES HEADERS BANNED_HEADERS)
  cmake_parse_arguments(arg "" "" "${lists}" ${ARGN})
  pacman_targets_under(${PROJECT_SOURCE_DIR} targets)
  set(facts "set(top \"${PROJECT_SOURCE_DIR}\")\n")
  foreach(name ${lists})
    string(TOLOWER ${name} variable)
    string(APPEND facts "set(${variable} \"${arg_${name}}\")\n")
  endforeach()

  foreach(target ${targets})
    get_property(type TARGET ${target} PROPERTY TYPE)
    if(type STREQUAL UTILITY)
      continue()
    endif()
    get_property(folder TARGET ${target} PROPERTY SOURCE_DIR)
    get_property(sources TARGET ${target} PROPERTY SOURCES)
    file(RELATIVE_PATH folder ${PROJECT_SOURCE_DIR} ${folder})
    pacman_libraries_in(${target} LINK_LIBRARIES links)
    pacman_libraries_in(${target} INTERFACE_LINK_LIBRARIES public)
    string(APPEND facts
           "target(${target} \"${folder}\" \"${sources}\" \"${links}\" \"${public}\")\n")
  endforeach()

  file(WRITE ${PROJECT_BINARY_DIR}/layers.cmake "${facts}")
  add_custom_target(layers ALL
    COMMAND ${CMAKE_COMMAND} -DFACTS=${PROJECT_BINARY_DIR}/layers.cmake
            -P ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/check_layers.cmake
    COMMENT "Checking the layers"
    VERBATIM)
endfunction()
