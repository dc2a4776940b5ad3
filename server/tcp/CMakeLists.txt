find_path(PACMAN_BOOST_INCLUDE boost/beast.hpp REQUIRED)
add_library(pacman_tcp INTERFACE)
target_include_directories(pacman_tcp SYSTEM INTERFACE ${PACMAN_BOOST_INCLUDE})
target_link_libraries(pacman_tcp INTERFACE pacman_protocol Threads::Threads)
