find_package(FlatBuffers CONFIG NAMES FlatBuffers Flatbuffers flatbuffers)
find_program(PACMAN_FLATC flatc)
if(NOT FlatBuffers_FOUND OR NOT PACMAN_FLATC)
  message(FATAL_ERROR "The build needs FlatBuffers 2 or later. On Debian and Ubuntu, install "
                      "flatbuffers-compiler and libflatbuffers-dev; with conda, flatbuffers.")
endif()

# Generates "NAME_generated.h" for one target's own use: generated types stay inside a codec.
# Further arguments go to flatc.
function(pacman_schema target schema)
  get_filename_component(name ${schema} NAME_WE)
  set(folder ${CMAKE_CURRENT_BINARY_DIR}/generated)
  add_custom_command(
    OUTPUT ${folder}/${name}_generated.h
    COMMAND ${PACMAN_FLATC} --cpp --scoped-enums ${ARGN} -o ${folder} ${CMAKE_CURRENT_SOURCE_DIR}/${schema}
    DEPENDS ${schema}
    COMMENT "Compiling ${schema}")
  target_sources(${target} PRIVATE ${folder}/${name}_generated.h)
  target_include_directories(${target} SYSTEM PRIVATE ${folder})
  target_link_libraries(${target} PRIVATE flatbuffers::flatbuffers)
endfunction()
