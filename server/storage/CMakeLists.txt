find_package(SQLite3 REQUIRED)

pacman_library(pacman_storage
  SOURCES data_folder.cpp database.cpp replay_folder.cpp sqlite.cpp storage.cpp
  PUBLIC pacman_protocol
  PRIVATE pacman_files pacman_log SQLite::SQLite3 Threads::Threads)
