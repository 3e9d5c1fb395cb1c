set(CMAKE_AUTOMOC ON)

katascope_sources(sources background files models running stories system talks)
add_library(katascope_models STATIC ${sources})
target_link_libraries(katascope_models PUBLIC katascope_core Qt6::Core PRIVATE Qt6::DBus)
target_precompile_headers(katascope_models PRIVATE ${KATASCOPE_STD_HEADERS} <QtCore>)
set_source_files_properties(running/Pygments.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON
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

add_executable(katascope main.cpp)
target_link_libraries(katascope PRIVATE katascope_app)
target_compile_definitions(katascope PRIVATE KATASCOPE_VERSION="${PROJECT_VERSION}")
