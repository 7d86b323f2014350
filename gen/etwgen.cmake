# etwgen_generate(<target> SCHEMAS <file or folder>...
#                 [OUTPUT_DIR <dir>] [PREFIX <text>] [PROVIDERS <name>...] [EVENTS <name>...]
#                 [WRITERS] [KEEP_GOING] [BUNDLED])
#
# Generates decoders, and adds them and their include folder to <target>. If there is no such target
# yet, it becomes a static library. The program is ETWGEN_EXECUTABLE if that is set, else the
# installed package's, else the one on the PATH.
#
# Which files come out depends on what the schemas hold. So etwgen runs while CMake configures, and
# a changed schema makes the build configure again. etwgen rewrites only the files that change, so
# editing one manifest recompiles one provider.

function(_etwgen_find_program variable)
  if(NOT ETWGEN_EXECUTABLE AND TARGET etw::etwgen)
    get_target_property(ETWGEN_EXECUTABLE etw::etwgen IMPORTED_LOCATION)
  elseif(NOT ETWGEN_EXECUTABLE)
    find_program(ETWGEN_EXECUTABLE etwgen)
  endif()
  if(NOT ETWGEN_EXECUTABLE)
    message(FATAL_ERROR "etwgen_generate: etwgen was not found; set ETWGEN_EXECUTABLE")
  endif()
  set(${variable} "${ETWGEN_EXECUTABLE}" PARENT_SCOPE)
endfunction()

# Makes the build configure again when a file changes, or one in a folder changes, comes or goes.
function(_etwgen_watch path)
  set(files "${path}")
  if(IS_DIRECTORY "${path}")
    file(GLOB_RECURSE files CONFIGURE_DEPENDS "${path}/*")
  endif()
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})
endfunction()

function(_etwgen_add_sources target folder)
  file(GLOB sources "${folder}/*.c" "${folder}/*.h")
  get_property(languages GLOBAL PROPERTY ENABLED_LANGUAGES)
  if(NOT "C" IN_LIST languages)
    file(GLOB c_sources "${folder}/*.c")
    set_source_files_properties(${c_sources} PROPERTIES LANGUAGE CXX)
  endif()
  if(NOT TARGET ${target})
    add_library(${target} STATIC)
  endif()
  target_sources(${target} PRIVATE ${sources})
  target_include_directories(${target} PUBLIC "$<BUILD_INTERFACE:${folder}>")
  if(TARGET etw::headers)
    target_include_directories(${target} PUBLIC
      "$<BUILD_INTERFACE:$<TARGET_PROPERTY:etw::headers,INTERFACE_INCLUDE_DIRECTORIES>>")
  endif()
endfunction()

function(etwgen_generate target)
  cmake_parse_arguments(PARSE_ARGV 1 arg
    "WRITERS;KEEP_GOING;BUNDLED" "OUTPUT_DIR;PREFIX" "SCHEMAS;PROVIDERS;EVENTS")
  if(arg_UNPARSED_ARGUMENTS OR NOT (arg_SCHEMAS OR arg_BUNDLED))
    message(FATAL_ERROR "etwgen_generate: expected a target, then SCHEMAS <file or folder>...")
  endif()
  if(NOT arg_OUTPUT_DIR)
    set(arg_OUTPUT_DIR "${target}_etwgen")
  endif()
  get_filename_component(folder "${arg_OUTPUT_DIR}" ABSOLUTE BASE_DIR "${CMAKE_CURRENT_BINARY_DIR}")

  _etwgen_find_program(program)
  _etwgen_watch("${program}")
  set(command "${program}" generate -o "${folder}" "--prefix=${arg_PREFIX}")
  foreach(flag WRITERS KEEP_GOING BUNDLED)
    if(arg_${flag})
      string(TOLOWER "${flag}" option)
      string(REPLACE "_" "-" option "${option}")
      list(APPEND command "--${option}")
    endif()
  endforeach()
  list(TRANSFORM arg_PROVIDERS PREPEND "--provider=")
  list(TRANSFORM arg_EVENTS PREPEND "--event=")
  list(APPEND command ${arg_PROVIDERS} ${arg_EVENTS})
  foreach(schema IN LISTS arg_SCHEMAS)
    get_filename_component(schema "${schema}" ABSOLUTE)
    _etwgen_watch("${schema}")
    list(APPEND command "${schema}")
  endforeach()

  execute_process(COMMAND ${command} RESULT_VARIABLE status)
  if(NOT status EQUAL 0)
    message(FATAL_ERROR "etwgen_generate: etwgen failed for ${target}: ${status}")
  endif()
  _etwgen_add_sources(${target} "${folder}")
endfunction()
