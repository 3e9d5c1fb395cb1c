katascope_sources(sources .)

# The code that an audience sees is the code that is compiled: these files are embedded as text too.
file(GLOB shown CONFIGURE_DEPENDS */shown/*.cpp */story/exhibits/*.cpp
  ${PROJECT_SOURCE_DIR}/resources/listings/*/*/*.*)
add_custom_command(OUTPUT EmbeddedSources.cpp
  COMMAND ${KATASCOPE_EMBED} sources EmbeddedSources.cpp ${CMAKE_CURRENT_SOURCE_DIR} ${shown}
  DEPENDS ${shown} ${KATASCOPE_COLOURING}/embed.py ${KATASCOPE_COLOURING}/colour.py
  VERBATIM)

add_library(katascope_core STATIC ${sources} EmbeddedSources.cpp)
target_include_directories(katascope_core PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(katascope_core PUBLIC tl::expected nlohmann_json::nlohmann_json)
target_precompile_headers(katascope_core PRIVATE ${KATASCOPE_STD_HEADERS})

# Tests rank millions of hands, so core is optimised in every build.
target_compile_options(katascope_core PRIVATE $<$<CONFIG:Debug>:-O2>)
