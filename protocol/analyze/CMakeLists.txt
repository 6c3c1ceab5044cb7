file(READ page.html AMAZONS_PAGE)
configure_file(page_template.hpp.in page_template.hpp @ONLY)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS page.html)

target_sources(amazons_people PRIVATE analyze.cpp convert.cpp page.cpp review.cpp)
target_include_directories(amazons_people PRIVATE ${PROJECT_BINARY_DIR})
