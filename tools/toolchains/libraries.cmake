# Debian has our libraries compiled only for its own system, so tools/cross builds them from its
# sources. CMake reads this right after project(), before the warnings are turned on.

# Only these of the host's headers may be seen.
set(headers ${PROJECT_BINARY_DIR}/libraries/include)
file(MAKE_DIRECTORY ${headers})
foreach(folder boost fmt nlohmann uchardet)
  file(CREATE_LINK /usr/include/${folder} ${headers}/${folder} SYMBOLIC)
endforeach()
include_directories(SYSTEM ${headers} ${headers}/uchardet)

set(LIBRARY_FLAGS -O1 CACHE STRING "Flags for the libraries that are built from source")

# Makes find_package(PACKAGE) yield TARGET, which is built from the sources that match the globs.
list(PREPEND CMAKE_MODULE_PATH ${PROJECT_BINARY_DIR}/libraries)
function(provide package target)
  file(CONFIGURE OUTPUT libraries/Find${package}.cmake CONTENT "set(${package}_FOUND TRUE)\n")
  if(ARGN)
    file(GLOB sources ${ARGN})
    add_library(built_${package} STATIC ${sources})
    target_compile_options(built_${package} PRIVATE -w ${LIBRARY_FLAGS})
    set_target_properties(built_${package} PROPERTIES CXX_STANDARD 14 POSITION_INDEPENDENT_CODE ON)
  else()
    add_library(built_${package} INTERFACE)
  endif()
  add_library(${target} ALIAS built_${package})
endfunction()

if(BOOST_SOURCE)
  provide(Boost Boost::program_options ${BOOST_SOURCE}/libs/program_options/src/*.cpp)
  target_compile_definitions(built_Boost PRIVATE BOOST_BIND_GLOBAL_PLACEHOLDERS)
  set_target_properties(built_Boost PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
endif()
provide(fmt fmt::fmt ${FMT_SOURCE}/src/format.cc)
provide(nlohmann_json nlohmann_json::nlohmann_json)
provide(uchardet uchardet::uchardet ${UCHARDET_SOURCE}/src/*.cpp ${UCHARDET_SOURCE}/src/*/Lang*.cpp)
set_target_properties(built_uchardet PROPERTIES UNITY_BUILD OFF)

# libedit and what it needs come compiled, out of the other system's packages.
if(LIBEDIT)
  set(archives edit tinfo bsd md)
  list(TRANSFORM archives REPLACE ".+" "${LIBEDIT}/lib/${CMAKE_LIBRARY_ARCHITECTURE}/lib\\0.a")
  add_library(edit INTERFACE)
  target_link_libraries(edit INTERFACE ${archives})
  file(CREATE_LINK ${LIBEDIT}/include/histedit.h ${headers}/histedit.h SYMBOLIC)
endif()
