add_subdirectory(admin)
add_subdirectory(offline)

add_executable(pacman-cli client_pool.cpp headless_client.cpp join_command.cpp
                          line_protocol.cpp main.cpp query_commands.cpp replay_keeper.cpp)
target_link_libraries(pacman-cli PRIVATE
  pacman_admin_command pacman_cli_offline pacman_client_core pacman_client_net pacman_common
  pacman_files pacman_flags pacman_json pacman_log pacman_observations pacman_os pacman_protocol
  fmt::fmt nlohmann_json::nlohmann_json)
pacman_resources(pacman-cli "Pac-Man command line")
