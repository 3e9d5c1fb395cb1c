file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(katascope_fuzz_targets STATIC ${sources})
target_link_libraries(katascope_fuzz_targets PUBLIC katascope_models PRIVATE $<TARGET_NAME_IF_EXISTS:Qt6::DBus>)
target_precompile_headers(katascope_fuzz_targets REUSE_FROM katascope_models)

# Links only under the fuzz preset, which has Clang's libFuzzer.
add_executable(katascope_fuzz driver/Driver.cpp)
target_link_libraries(katascope_fuzz PRIVATE katascope_fuzz_targets -fsanitize=fuzzer)
