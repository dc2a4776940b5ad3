function(run)
  execute_process(COMMAND ${ARGN} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

file(REMOVE_RECURSE ${WORK})
foreach(component development agents)
  run(${CMAKE_COMMAND} --install ${BUILD} --component ${component} --prefix ${WORK}/prefix)
endforeach()
run(${CMAKE_CTEST_COMMAND} --build-and-test ${EXAMPLE} ${WORK}/batch --build-generator ${GENERATOR}
    --build-options -DCMAKE_CXX_COMPILER=${CXX} -DCMAKE_PREFIX_PATH=${WORK}/prefix)
execute_process(COMMAND ${WORK}/batch/batch OUTPUT_VARIABLE output COMMAND_ERROR_IS_FATAL ANY)
if(NOT output MATCHES "^[1-9][0-9][0-9][0-9]+ points")
  message(FATAL_ERROR "The policy should score thousands, but says: ${output}")
endif()
