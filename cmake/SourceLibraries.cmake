# For the page and for Windows: builds the libraries that the portable folders use, under the names
# that those folders know them by. PACMAN_SOURCES is where Debian's source packages are unpacked.

# The folders' own searches would find this machine's libraries, so they are answered here.
function(pkg_check_modules)
endfunction()
file(TOUCH ${CMAKE_FIND_PACKAGE_REDIRECTS_DIR}/flatbuffers-config.cmake)

# A library that is all headers. Only its folder is linked to, as the machine's C library is beside it.
function(header_library name)
  find_path(${name}_parent ${name} PATHS /usr/include /usr/local/include
            NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  set(folder ${PROJECT_BINARY_DIR}/include)
  file(MAKE_DIRECTORY ${folder})
  file(CREATE_LINK ${${name}_parent}/${name} ${folder}/${name} SYMBOLIC)
  add_library(${ARGV1} INTERFACE IMPORTED GLOBAL)
  target_include_directories(${ARGV1} INTERFACE ${folder})
endfunction()

function(source_library name)
  cmake_parse_arguments(arg "" "" "SOURCES;HEADERS;OPTIONS;DEFINITIONS;LINK" ${ARGN})
  add_library(${name} STATIC ${arg_SOURCES})
  set_target_properties(${name} PROPERTIES UNITY_BUILD OFF EXPORT_COMPILE_COMMANDS OFF)
  target_include_directories(${name} SYSTEM PUBLIC ${arg_HEADERS})
  target_compile_options(${name} PRIVATE -w ${arg_OPTIONS})
  target_compile_definitions(${name} PUBLIC ${arg_DEFINITIONS})
  target_link_libraries(${name} PUBLIC ${arg_LINK})
  add_library(PkgConfig::${name} ALIAS ${name})
endfunction()

header_library(flatbuffers flatbuffers::flatbuffers)
header_library(nlohmann nlohmann_json::nlohmann_json)
header_library(fmt fmt::fmt)
target_compile_definitions(fmt::fmt INTERFACE FMT_HEADER_ONLY)

set(sodium ${PACMAN_SOURCES}/libsodium)
file(GLOB_RECURSE sodium_sources ${sodium}/src/libsodium/*.c)
list(FILTER sodium_sources EXCLUDE REGEX "/randombytes/internal/")
# Its configure script would write this header, which includes export.h from beside itself.
file(COPY ${sodium}/builds/msvc/version.h ${sodium}/src/libsodium/include/sodium/export.h
     DESTINATION ${PROJECT_BINARY_DIR}/include/sodium)
source_library(sodium
  SOURCES ${sodium_sources}
  HEADERS ${sodium}/src/libsodium/include ${PROJECT_BINARY_DIR}/include
  DEFINITIONS SODIUM_STATIC
  OPTIONS -DCONFIGURED=1 -DNATIVE_LITTLE_ENDIAN -DHAVE_INLINE_ASM
          -I${sodium}/src/libsodium/include/sodium -I${PROJECT_BINARY_DIR}/include/sodium)

source_library(utf8proc
  SOURCES ${PACMAN_SOURCES}/utf8proc/utf8proc.c
  HEADERS ${PACMAN_SOURCES}/utf8proc
  DEFINITIONS UTF8PROC_STATIC)

set(qrcodegen ${PACMAN_SOURCES}/qr-code-generator/cpp)
source_library(qrcodegencpp
  SOURCES ${qrcodegen}/qrcodegen.cpp
  HEADERS ${qrcodegen})
