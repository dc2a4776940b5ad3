find_package(SQLite3 REQUIRED)

pacman_library(pacman_storage
  SOURCES backup.cpp cached_database.cpp data_folder.cpp database.cpp disk_archive.cpp
          disk_room_store.cpp replay_folder.cpp sqlite.cpp
  PUBLIC pacman_os pacman_protocol pacman_server_core
  PRIVATE pacman_sharing pacman_common pacman_game_codec pacman_log fmt::fmt SQLite::SQLite3
          Threads::Threads)
