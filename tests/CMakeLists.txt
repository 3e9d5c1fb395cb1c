find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)
set(CMAKE_AUTOMOC ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

if(Qt6_VERSION VERSION_GREATER_EQUAL 6.8)
  add_compile_options(-Wno-conversion) # Its QTRY macros narrow a count.
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 13)
  add_compile_options(-Wno-dangling-reference) # It takes a control for a part of its name.
endif()

katascope_sources(sources support)
add_library(katascope_test_support STATIC ${sources})
target_link_libraries(katascope_test_support PUBLIC katascope_app Qt6::Test rapidcheck
  $<TARGET_NAME_IF_EXISTS:Qt6::DBus>)
target_compile_definitions(katascope_test_support PUBLIC
  # Tests compare with literals all the time, and those are UTF-8.
  QT_RESTRICTED_CAST_FROM_ASCII)
get_directory_property(definitions COMPILE_DEFINITIONS)
list(REMOVE_ITEM definitions QT_NO_CAST_FROM_ASCII)
set_directory_properties(PROPERTIES COMPILE_DEFINITIONS "${definitions}")
target_precompile_headers(katascope_test_support PRIVATE ${KATASCOPE_STD_HEADERS}
  <QtWidgets> <QtTest> <rapidcheck.h>)

set_source_files_properties(support/Paths.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON
  COMPILE_DEFINITIONS "SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";BINARY_DIR=\"${PROJECT_BINARY_DIR}\"")

# One program a layer keeps linking quick. Each file NameTest.cpp in it is a CTest test of its own.
function(katascope_test_layer layer)
  katascope_sources(sources ${layer})
  add_executable(${layer}_tests ${sources})
  target_link_libraries(${layer}_tests PRIVATE katascope_test_support)
  target_precompile_headers(${layer}_tests REUSE_FROM katascope_test_support)
  katascope_unite_folders(${layer}_tests)
  list(FILTER sources INCLUDE REGEX "Test\\.cpp$")
  foreach(source IN LISTS sources)
    cmake_path(GET source STEM class)
    cmake_path(RELATIVE_PATH source)
    cmake_path(REMOVE_EXTENSION source)
    add_test(NAME ${source} COMMAND ${layer}_tests ${class})
  endforeach()
endfunction()

katascope_test_layer(core)
katascope_test_layer(widgets)
katascope_test_layer(app)
target_link_libraries(app_tests PRIVATE katascope_fuzz_targets katascope_rerun)
add_dependencies(app_tests katascope)
if(WIN32)
  enable_language(RC)
  target_sources(app_tests PRIVATE ../app/system/windows/katascope.rc)
endif()

if(CMAKE_SYSTEM_NAME STREQUAL Linux AND NOT QT_FEATURE_accessibility_atspi_bridge STREQUAL OFF)
  # The desktop's own setting for screen readers is left alone.
  add_test(NAME reader/ScreenReaderTest
    COMMAND ${CMAKE_COMMAND} -E env GSETTINGS_BACKEND=memory --unset=XDG_RUNTIME_DIR
      XDG_CACHE_HOME=${CMAKE_CURRENT_BINARY_DIR}/reader xvfb-run -a dbus-run-session
      /usr/bin/python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/reader/reader.py $<TARGET_FILE:katascope>)
endif()

# These are only run by hand, but they must keep compiling.
if(NOT WIN32)
  add_custom_target(tools ALL DEPENDS katascope_bench katascope_stories)
endif()
