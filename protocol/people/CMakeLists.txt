file(READ page.html AMAZONS_PAGE)
configure_file(page_template.hpp.in page_template.hpp @ONLY)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS page.html)

add_library(amazons_people STATIC
  analyze.cpp board_view.cpp convert.cpp files.cpp keys.cpp page.cpp play.cpp review.cpp table.cpp
  table_commands.cpp terminal.cpp wording.cpp)
target_include_directories(amazons_people PRIVATE ${PROJECT_BINARY_DIR})
target_link_libraries(amazons_people PUBLIC amazons_records amazons_search PRIVATE Threads::Threads)
