# Builds the check for a small project, first as it should be and then with one breach at a time.
# shell links core, core links rules, and shell/net stands alone.
cmake_minimum_required(VERSION 3.22)

file(REMOVE_RECURSE ${WORK})
file(WRITE ${WORK}/CMakeLists.txt "
  cmake_minimum_required(VERSION 3.22)
  project(sample CXX)
  include(\"${MODULE}\")
  foreach(folder rules core shell shell/net)
    add_subdirectory(\${folder})
  endforeach()
  pacman_check_layers(PORTABLE rules core STANDALONE rules LIBRARIES text HEADERS text.h
                      BANNED_HEADERS thread)")

function(write_folder folder links)
  cmake_path(GET folder FILENAME name)
  file(WRITE ${WORK}/${folder}/CMakeLists.txt
       "add_library(${name} STATIC ${name}.cpp)\ntarget_link_libraries(${name} ${links})\n")
  file(WRITE ${WORK}/${folder}/${name}.hpp "#include <vector>\n")
  file(WRITE ${WORK}/${folder}/${name}.cpp "#include \"${folder}/${name}.hpp\"\n")
endfunction()

# Adds `line` to `file`. The build must then say `complaint`, or pass if that is empty.
function(expect file line complaint)
  write_folder(rules "")
  write_folder(core "PRIVATE rules text")
  write_folder(shell "PRIVATE core")
  write_folder(shell/net "PRIVATE sockets")
  file(APPEND ${WORK}/${file} "${line}\n")
  execute_process(COMMAND ${CMAKE_COMMAND} -S ${WORK} -B ${WORK}/build -G ${GENERATOR}
                          -DCMAKE_CXX_COMPILER=${CXX}
                  OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
  execute_process(COMMAND ${CMAKE_COMMAND} --build ${WORK}/build --target layers
                  RESULT_VARIABLE failed OUTPUT_VARIABLE said ERROR_VARIABLE said)
  if(NOT complaint AND failed)
    message(SEND_ERROR "`${line}` in ${file} should pass, but:\n${said}")
  elseif(complaint AND NOT (failed AND said MATCHES "${complaint}"))
    message(SEND_ERROR "`${line}` in ${file} should fail with \"${complaint}\", but:\n${said}")
  endif()
endfunction()

expect(shell/shell.cpp "#include \"core/core.hpp\"\n#include <thread>" "")
expect(core/core.cpp "#include <text.h>" "")
expect(shell/left_out_of_this_build.cpp "#include \"net/net.hpp\"" "")

expect(core/core.cpp "#include \"shell/shell.hpp\"" "core does not link shell")
expect(core/core.hpp "#include <shell/shell.hpp>" "core does not link shell")
expect(core/core.cpp "#include \"../shell/shell.hpp\"" "core does not link shell")
expect(shell/shell.cpp "#include \"net/net.hpp\"" "shell does not link net")
expect(shell/shell.cpp "#include \"rules/rules.hpp\"" "shell does not link rules")

expect(rules/CMakeLists.txt "target_link_libraries(rules PRIVATE shell)" "A cycle: core depends")

expect(core/core.cpp "#include <thread>" "core.cpp must stay portable, but includes <thread>")
expect(core/core.hpp "#include <sys/socket.h>" "core.hpp must stay portable")
expect(core/CMakeLists.txt "target_link_libraries(core PRIVATE net)" "portable, but links sockets")
expect(rules/rules.cpp "#include <text.h>" "rules.cpp may use only the standard library")
expect(rules/CMakeLists.txt "target_link_libraries(rules PRIVATE text)" "library, but links text")
