add_test(NAME Layers.EachKindOfBreachFailsTheBuildAndIsNamed
  COMMAND ${CMAKE_COMMAND} -DMODULE=${PROJECT_SOURCE_DIR}/cmake/Layers.cmake
          -DCXX=${CMAKE_CXX_COMPILER} -DGENERATOR=${CMAKE_GENERATOR}
          -DWORK=${CMAKE_CURRENT_BINARY_DIR}/work -P ${CMAKE_CURRENT_SOURCE_DIR}/layers_test.cmake)
