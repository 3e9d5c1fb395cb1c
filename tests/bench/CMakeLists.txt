file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(katascope_bench ${sources})
target_link_libraries(katascope_bench PRIVATE katascope_app)
target_precompile_headers(katascope_bench REUSE_FROM katascope_widgets)
katascope_unite_folders(katascope_bench)

# Programs of their own, so that each is timed with just the libraries that it loads.
foreach(probe empty fonts)
  add_executable(probe_${probe}_window probes/${probe}/main.cpp)
  target_include_directories(probe_${probe}_window PRIVATE ${PROJECT_SOURCE_DIR})
  target_link_libraries(probe_${probe}_window PRIVATE Qt6::Widgets)
endforeach()
add_executable(probe_real_window probes/real/main.cpp)
target_link_libraries(probe_real_window PRIVATE katascope_app)
add_executable(probe_editor probes/editor/main.cpp)
target_link_libraries(probe_editor PRIVATE katascope_app)

add_dependencies(katascope_bench katascope probe_editor probe_empty_window probe_fonts_window
  probe_real_window)
target_compile_definitions(katascope_bench PRIVATE
  KATASCOPE_SNAILS="${PROJECT_SOURCE_DIR}/tests/starters/snail")
