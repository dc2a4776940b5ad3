# The libraries that Debian does not build for Windows, from its source packages.
include(${CMAKE_CURRENT_LIST_DIR}/../SourceLibraries.cmake)
foreach(package cli11 fmt gtest nlohmann_json pkgconfig sfml spdlog sqlite3)
  file(TOUCH ${CMAKE_FIND_PACKAGE_REDIRECTS_DIR}/${package}-config.cmake)
endforeach()

header_library(asio asio_headers)
header_library(boost boost_headers)
header_library(CLI CLI11::CLI11)
header_library(spdlog spdlog::spdlog)
target_link_libraries(spdlog::spdlog INTERFACE fmt::fmt)
set(PACMAN_ASIO_INCLUDE ${PROJECT_BINARY_DIR}/include)
set(PACMAN_BOOST_INCLUDE ${PROJECT_BINARY_DIR}/include)

set(sqlite ${PACMAN_SOURCES}/sqlite3/amalgamation)
source_library(sqlite
  SOURCES ${sqlite}/sqlite3.c
  HEADERS ${sqlite}
  OPTIONS -DSQLITE_OMIT_LOAD_EXTENSION)
add_library(SQLite::SQLite3 ALIAS sqlite)

set(miniupnpc ${PACMAN_SOURCES}/miniupnpc)
file(STRINGS ${miniupnpc}/VERSION MINIUPNPC_VERSION)
configure_file(${miniupnpc}/miniupnpcstrings.h.cmake include/miniupnpcstrings.h)
file(CREATE_LINK ${miniupnpc}/include ${PROJECT_BINARY_DIR}/include/miniupnpc SYMBOLIC)
file(GLOB miniupnpc_sources ${miniupnpc}/src/*.c)
list(FILTER miniupnpc_sources EXCLUDE REGEX "(test[^/]*|listdevices|module|valid|/upnpc)\\.c$")
source_library(miniupnpc
  SOURCES ${miniupnpc_sources}
  HEADERS ${miniupnpc}/include ${PROJECT_BINARY_DIR}/include
  DEFINITIONS MINIUPNP_STATICLIB
  LINK iphlpapi ws2_32)

set(natpmp ${PACMAN_SOURCES}/libnatpmp)
source_library(natpmp
  SOURCES ${natpmp}/getgateway.c ${natpmp}/natpmp.c ${natpmp}/wingettimeofday.c
  HEADERS ${natpmp}
  DEFINITIONS NATPMP_STATICLIB
  LINK iphlpapi ws2_32)
set(natpmp_library natpmp)

# Without its text, which would need FreeType. The version file refuses a request for SFML 3.
set(sfml ${PACMAN_SOURCES}/libsfml)
file(GLOB sfml_sources ${sfml}/src/SFML/Graphics/*.cpp ${sfml}/src/SFML/System/*.cpp
     ${sfml}/src/SFML/System/Win32/*.cpp ${sfml}/src/SFML/Window/*.cpp
     ${sfml}/src/SFML/Window/Win32/*.cpp)
list(FILTER sfml_sources EXCLUDE REGEX "/(Font|Text|EGLCheck|EglContext)\\.cpp$")
source_library(sfml-graphics
  SOURCES ${sfml_sources}
  HEADERS ${sfml}/include
  OPTIONS -DUNICODE -D_UNICODE -DSTBI_FAILURE_USERMSG -I${sfml}/src -I${sfml}/extlibs/headers/stb_image
  DEFINITIONS SFML_STATIC
  LINK gdi32 opengl32 winmm)
set_source_files_properties(${sfml}/src/SFML/System/Win32/SleepImpl.cpp
                            PROPERTIES COMPILE_OPTIONS -UWIN32_LEAN_AND_MEAN)
include(CMakePackageConfigHelpers)
write_basic_package_version_file(${CMAKE_FIND_PACKAGE_REDIRECTS_DIR}/sfml-config-version.cmake
                                 VERSION 2.5.1 COMPATIBILITY SameMajorVersion)

if(PACMAN_TESTS)
  set(gtest /usr/src/googletest/googletest)
  set(gmock /usr/src/googletest/googlemock)
  source_library(gtest SOURCES ${gtest}/src/gtest-all.cc HEADERS ${gtest}/include OPTIONS -O0 -I${gtest})
  source_library(gmock SOURCES ${gmock}/src/gmock-all.cc HEADERS ${gmock}/include OPTIONS -O0 -I${gmock}
                 LINK gtest)
  source_library(gtest_main SOURCES ${gtest}/src/gtest_main.cc LINK gtest)
  foreach(name gtest gmock gtest_main)
    add_library(GTest::${name} INTERFACE IMPORTED)
    target_link_libraries(GTest::${name} INTERFACE ${name})
  endforeach()
endif()

include(${CMAKE_CURRENT_LIST_DIR}/Utf8Paths.cmake)
