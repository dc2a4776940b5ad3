add_subdirectory(storage)
add_subdirectory(ops)
add_subdirectory(web)
add_subdirectory(port_mapping)
