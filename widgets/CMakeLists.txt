katascope_sources(sources .)
add_library(katascope_widgets STATIC ${sources})
set_target_properties(katascope_widgets PROPERTIES AUTOMOC ON)
target_link_libraries(katascope_widgets PUBLIC katascope_core Qt6::Widgets Qt6::Svg)
target_precompile_headers(katascope_widgets PRIVATE ${KATASCOPE_STD_HEADERS} <QtWidgets>)
qt_add_resources(katascope_widgets style PREFIX / BASE ../resources
  FILES ../resources/style.qss ../resources/chevron.svg ../resources/katascope.svg)
