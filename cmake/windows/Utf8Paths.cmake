# Before 12.3, g++ takes a narrow std::filesystem::path for Latin-1 on the way in, yet gives UTF-8 on
# the way out (its bug 95048). The build gets a copy of that header with the later conversion.
if(CMAKE_CXX_COMPILER_VERSION VERSION_LESS 12.3)
  find_file(PACMAN_PATH_HEADER bits/fs_path.h PATHS ${CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES}
            NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  file(READ ${PACMAN_PATH_HEADER} header)
  string(REPLACE "_UCvt : std::codecvt<wchar_t, char, std::mbstate_t>"
                 "_UCvt : std::codecvt_utf8_utf16<wchar_t>" header "${header}")
  file(CONFIGURE OUTPUT libstdc++/bits/fs_path.h CONTENT "@header@" @ONLY)
  include_directories(SYSTEM ${PROJECT_BINARY_DIR}/libstdc++)
endif()
