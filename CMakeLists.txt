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
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release)
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Svg Widgets)
find_package(tl-expected REQUIRED)

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
  -Wold-style-cast -Wnon-virtual-dtor -Woverloaded-virtual -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  # GCC 12 raises these inside std::string when it optimises correct code.
  add_compile_options(-Wno-maybe-uninitialized -Wno-restrict)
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
function(katascope_sources result)
  list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE sources)
  list(TRANSFORM ARGN APPEND /*.h OUTPUT_VARIABLE headers)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${sources} ${headers})
  set(${result} ${files} PARENT_SCOPE)
endfunction()

set(KATASCOPE_STD_HEADERS <algorithm> <array> <functional> <map> <memory> <optional> <ranges> <span>
  <string> <variant> <vector> <tl/expected.hpp>)

add_subdirectory(core)
add_subdirectory(widgets)
add_subdirectory(app)

add_subdirectory(resources)
add_subdirectory(tests/bench EXCLUDE_FROM_ALL)
add_subdirectory(tests/fuzz EXCLUDE_FROM_ALL)

if(KATASCOPE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
