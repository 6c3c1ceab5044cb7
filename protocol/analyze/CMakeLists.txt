file(READ page.html AMAZONS_PAGE)
configure_file(page_template.hpp.in page_template.hpp @ONLY)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS page.html)

# Apart, so that the library and the browser can review moves without a terminal or files.
add_library(amazons_review STATIC move_review.cpp)
target_link_libraries(amazons_review PUBLIC amazons_session amazons_records)

target_link_libraries(amazons_people PUBLIC amazons_review)
target_sources(amazons_people PRIVATE analyze.cpp annotate.cpp convert.cpp page.cpp review.cpp)
target_include_directories(amazons_people PRIVATE ${PROJECT_BINARY_DIR})
