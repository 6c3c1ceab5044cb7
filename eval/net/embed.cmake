# Writes OUTPUT, a source file that holds the bytes of each file in NETWORKS, or else in FOLDER.
if(NOT NETWORKS)
  file(GLOB NETWORKS ${FOLDER}/*.net)
endif()
set(literals "")
foreach(network IN LISTS NETWORKS)
  file(READ ${network} hex HEX)
  file(SIZE ${network} size)
  string(REPEAT "." 128 line)
  string(REGEX REPLACE "(${line})" "\\1\"\n\"" hex "${hex}")
  string(REGEX REPLACE "([0-9a-f][0-9a-f])" "\\\\x\\1" escaped "${hex}")
  string(APPEND literals "{\"${escaped}\", ${size}},\n")
endforeach()
file(WRITE ${OUTPUT} "#include \"eval/net/embedded.hpp\"

#pragma GCC diagnostic ignored \"-Woverlength-strings\"

std::vector<std::string_view> amazons::embedded_network_files() {
  return std::vector<std::string_view>{
${literals}};
}
")
