add_subdirectory(admin)
add_subdirectory(offline)

add_executable(pacman-cli crowd.cpp join_command.cpp main.cpp query_commands.cpp)
target_link_libraries(pacman-cli PRIVATE
  pacman_admin_command pacman_cli_offline pacman_client_net pacman_json
  fmt::fmt nlohmann_json::nlohmann_json)
