cmake_minimum_required(VERSION 3.25)
project(Katascope VERSION 1.0.0 DESCRIPTION "Three coding katas, made visible" LANGUAGES CXX)

option(KATASCOPE_TESTS "Build the tests" OFF)
option(KATASCOPE_WERROR "Treat compiler warnings as errors" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
# As for the libraries, or a program could not use their precompiled headers.
set(CMAKE_CXX_COMPILE_OPTIONS_PIE -fPIC)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release)
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Svg Widgets OPTIONAL_COMPONENTS DBus)
find_package(tl-expected REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)

# The first python3 on the PATH may be a user's own, without Pygments.
function(katascope_has_pygments result python)
  execute_process(COMMAND ${python} -I -c "import pygments" RESULT_VARIABLE failed ERROR_QUIET)
  if(failed)
    set(${result} FALSE PARENT_SCOPE)
  endif()
endfunction()
find_program(KATASCOPE_PYTHON NAMES python3 python HINTS /usr/bin VALIDATOR katascope_has_pygments REQUIRED)
set(KATASCOPE_COLOURING ${PROJECT_SOURCE_DIR}/resources/colouring)
set(KATASCOPE_EMBED ${KATASCOPE_PYTHON} -B ${KATASCOPE_COLOURING}/embed.py)

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
  -Wold-style-cast -Wnon-virtual-dtor -Woverloaded-virtual -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  # GCC raises these inside std::string and std::optional when it optimises correct code.
  add_compile_options(-Wno-maybe-uninitialized -Wno-restrict)
endif()
if(CMAKE_UNITY_BUILD)
  # One file's names may shadow another's, so only local names are held to the rule.
  add_compile_options(-Wno-shadow "$<$<CXX_COMPILER_ID:GNU>:-Wshadow=local;-Wno-subobject-linkage>")
endif()
# Qt asks for position-independent code, in which GCC would not inline one function into another.
add_compile_options($<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU>>:-fno-semantic-interposition>)
if(MINGW)
  # Files full of templates have more sections than the usual object format holds.
  add_compile_options(-Wa,-mbig-obj)
endif()
set(CMAKE_COMPILE_WARNING_AS_ERROR ${KATASCOPE_WERROR})
add_compile_definitions(QT_NO_CAST_FROM_ASCII QT_NO_CAST_TO_ASCII QT_NO_FOREACH)

# Told that the language is C++20, Qt 6.4's moc trips over libstdc++'s <concepts>.
set(CMAKE_AUTOMOC_COMPILER_PREDEFINES OFF)

# CMake does not run moc for a file that a glob has just found, unless these stamps are gone.
file(GLOB moc_stamps ${PROJECT_BINARY_DIR}/*/*_autogen/timestamp)
if(moc_stamps)
  file(REMOVE ${moc_stamps})
endif()

# Lists the C++ files in and below the given folders. A new file needs no edit here.
# Those for the other kind of system are left out.
function(katascope_sources result)
  list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE sources)
  list(TRANSFORM ARGN APPEND /*.h OUTPUT_VARIABLE headers)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${sources} ${headers})
  if(WIN32)
    list(FILTER files EXCLUDE REGEX "/(system|app)/posix/[^/]*$")
  else()
    list(FILTER files EXCLUDE REGEX "/(system|app)/windows/[^/]*$")
  endif()
  set(${result} ${files} PARENT_SCOPE)
endfunction()

# With CMAKE_UNITY_BUILD, each folder is compiled as one unit, as the lint checks it.
function(katascope_unite_folders)
  foreach(target IN LISTS ARGN)
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources INCLUDE REGEX "\\.cpp$")
    list(FILTER sources EXCLUDE REGEX "EmbeddedSources|qrc_")
    foreach(source IN LISTS sources)
      cmake_path(GET source PARENT_PATH folder)
      cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
      string(MAKE_C_IDENTIFIER ${folder} group)
      set_source_files_properties(${source} TARGET_DIRECTORY ${target} PROPERTIES UNITY_GROUP ${group})
    endforeach()
  endforeach()
endfunction()

set(KATASCOPE_STD_HEADERS <algorithm> <array> <functional> <map> <memory> <optional> <ranges> <span>
  <string> <variant> <vector> <tl/expected.hpp>)

add_subdirectory(core)
add_subdirectory(widgets)
add_subdirectory(app)

katascope_unite_folders(katascope_core katascope_widgets katascope_models katascope_app)

add_subdirectory(resources)
add_subdirectory(tests/bench EXCLUDE_FROM_ALL)
add_subdirectory(tests/fuzz EXCLUDE_FROM_ALL)
add_subdirectory(tests/stories EXCLUDE_FROM_ALL)

if(KATASCOPE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
