# Writes message_types_generated.h, which names what flatc makes of a schema: a struct for each
# table, each enum, and a std::variant for each union.
function(write_message_types schema folder)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${schema})
  file(READ ${schema} text)
  string(REGEX MATCHALL "\n(table [A-Za-z]+|enum [A-Za-z]+|union [^}]+)" names "${text}")
  list(TRANSFORM names REPLACE "table (.+)" "using \\1 = wire::\\1T@end@")
  list(TRANSFORM names REPLACE "enum (.+)" "using wire::\\1@end@")
  list(TRANSFORM names REPLACE "union ([A-Za-z]+) {(.+)" "using \\1 = std::variant<\\2>@end@")
  list(JOIN names "" names)
  set(end ";")
  file(CONFIGURE OUTPUT ${folder}/message_types_generated.h @ONLY CONTENT "#pragma once
#include <variant>
#include \"messages_generated.h\"
namespace pacman::protocol {${names}
}\n")
endfunction()
