set(CMAKE_AUTOMOC ON)

katascope_sources(sources background files models running stories system talks)
add_library(katascope_models STATIC ${sources})
target_link_libraries(katascope_models PUBLIC katascope_core Qt6::Core
  PRIVATE $<TARGET_NAME_IF_EXISTS:Qt6::DBus>)
target_precompile_headers(katascope_models PRIVATE ${KATASCOPE_STD_HEADERS} <QtCore>)
set_source_files_properties(system/posix/Tools.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON
  COMPILE_DEFINITIONS "KATASCOPE_PYTHON=\"${KATASCOPE_PYTHON}\"")

file(GLOB stories CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/stories/*.story)
set(colours ${CMAKE_CURRENT_BINARY_DIR}/colours.json)
add_custom_command(OUTPUT ${colours} COMMAND ${KATASCOPE_EMBED} stories ${colours} ${stories}
  DEPENDS ${stories} ${KATASCOPE_COLOURING}/embed.py ${KATASCOPE_COLOURING}/colour.py VERBATIM)
set_source_files_properties(${colours} PROPERTIES QT_RESOURCE_ALIAS colouring/shipped.json)
file(GLOB_RECURSE starters CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/starters/*)
file(GLOB runners CONFIGURE_DEPENDS
  ${PROJECT_SOURCE_DIR}/resources/runners/*.json ${PROJECT_SOURCE_DIR}/resources/runners/*.py)
file(GLOB_RECURSE tracers CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/tracers/*/*)
file(GLOB standins CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/standins/*.*)
list(FILTER tracers EXCLUDE REGEX __pycache__)
# Or CMake would compile the starters that are in C++.
set_source_files_properties(${starters} ${standins} PROPERTIES HEADER_FILE_ONLY ON SKIP_AUTOGEN ON)
qt_add_resources(katascope_models stories PREFIX / BASE ../resources
  FILES ${stories} ${starters} ${runners} ${tracers} ${standins} ${KATASCOPE_COLOURING}/colour.py ${colours})

katascope_sources(sources katas slides input window present export cli)
add_library(katascope_app STATIC ${sources})
find_package(PkgConfig REQUIRED)
pkg_check_modules(cgif REQUIRED IMPORTED_TARGET cgif>=0.3)
pkg_check_modules(libzip REQUIRED IMPORTED_TARGET libzip)
target_link_libraries(katascope_app PUBLIC katascope_models katascope_widgets
  PRIVATE PkgConfig::cgif PkgConfig::libzip)
target_precompile_headers(katascope_app REUSE_FROM katascope_widgets)
file(GLOB files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
  ../resources/talks/*.kata ../resources/player/* ../resources/pptx/*)
qt_add_resources(katascope_app files PREFIX / BASE ../resources FILES ${files})

file(GLOB pages CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ../*.md ../docs/*.md)
file(GLOB pictures CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ../docs/pictures/*.*)
qt_add_resources(katascope_app manual PREFIX /manual BASE ..
  FILES ${pages} ../LICENSE ../resources/runners/README.md ../resources/tracers/README.md
    ../resources/standins/README.md)
qt_add_resources(katascope_app manual_pictures PREFIX /manual BASE .. FILES ${pictures})

function(katascope_program name)
  add_executable(${name} ${ARGN} main.cpp)
  target_link_libraries(${name} PRIVATE katascope_app)
  target_compile_definitions(${name} PRIVATE KATASCOPE_VERSION="${PROJECT_VERSION}")
endfunction()

if(WIN32)
  # A double click starts katascope.exe, which opens no console. A terminal prefers katascope.com,
  # and waits for it.
  enable_language(RC)
  katascope_program(katascope WIN32 system/windows/katascope.rc)
  katascope_program(katascope_console system/windows/katascope.rc)
  set_target_properties(katascope_console PROPERTIES OUTPUT_NAME katascope SUFFIX .com)
  add_dependencies(katascope katascope_console)
  install(TARGETS katascope_console)
else()
  katascope_program(katascope)
endif()
