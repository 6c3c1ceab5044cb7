# The scripts are JavaScript with their types in comments, so that this build needs no web tools.
# tools/web checks them, and imports them as modules.

# Joins style sheets and modules into HTML. The modules then share one scope: each must follow
# those that it imports, and no two may declare the same name.
function(amazons_inline_files result)
  foreach(file IN LISTS ARGN)
    file(READ ${file} text)
    if(file MATCHES "\\.css$")
      string(APPEND style "${text}")
    else()
      string(REGEX REPLACE "\nimport [^;]*;" "" text "${text}")
      string(APPEND script "${text}")
    endif()
  endforeach()
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${ARGN})
  set(${result} "<style>\n${style}</style>\n<script type=\"module\">\n${script}</script>\n" PARENT_SCOPE)
endfunction()

set(board_files board.css diagram.js drawing.js board.js replay.js)
amazons_inline_files(board_component ${board_files})
amazons_inline_files(review_component ${board_files} graph.css graph.js review.js)
configure_file(components.cpp.in components.cpp @ONLY)

add_library(amazons_html STATIC ${CMAKE_CURRENT_BINARY_DIR}/components.cpp)
target_include_directories(amazons_html PUBLIC ${PROJECT_SOURCE_DIR})
