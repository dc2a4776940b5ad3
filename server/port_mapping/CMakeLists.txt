pkg_check_modules(miniupnpc REQUIRED IMPORTED_TARGET miniupnpc)
find_library(natpmp_library natpmp REQUIRED)

pacman_library(pacman_port_mapping
  SOURCES lasting_mappings.cpp nat_pmp_router.cpp own_address.cpp port_leases.cpp port_opener.cpp
          port_status.cpp upnp_router.cpp
  PUBLIC pacman_os pacman_protocol
  PRIVATE PkgConfig::miniupnpc ${natpmp_library} Threads::Threads)
