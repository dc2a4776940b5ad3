# vcpkg has no port of its own for this library.
vcpkg_check_linkage(ONLY_STATIC_LIBRARY)
vcpkg_from_git(
  OUT_SOURCE_PATH source
  URL https://github.com/miniupnp/libnatpmp
  REF 134fc89e2781e154e40042641f4d8bcbe42579f1)
vcpkg_cmake_configure(SOURCE_PATH ${source})
vcpkg_cmake_install()
vcpkg_fixup_pkgconfig()
vcpkg_replace_string(${CURRENT_PACKAGES_DIR}/include/natpmp_declspec.h "!defined(NATPMP_STATICLIB)" 0)
foreach(unused bin debug/bin debug/include)
  file(REMOVE_RECURSE ${CURRENT_PACKAGES_DIR}/${unused})
endforeach()
vcpkg_install_copyright(FILE_LIST ${source}/LICENSE)
