foreach(program amazons amazons-match amazons-train)
  configure_file(${program}.6.in ${program}.6 @ONLY)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${program}.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
endforeach()
