amazons_test(eval
  SOURCES classic_test.cpp inputs_test.cpp network_file_test.cpp network_test.cpp
          outlook_test.cpp reference_network.cpp tested_kernels.cpp
  LIBRARIES amazons_eval)

find_path(SIMDE_INCLUDE_DIR simde/x86/avx512.h)
if(SIMDE_INCLUDE_DIR AND NOT AMAZONS_SANITIZE)
  target_include_directories(test-eval SYSTEM PRIVATE ${SIMDE_INCLUDE_DIR})
  set_source_files_properties(tested_kernels.cpp PROPERTIES
    COMPILE_DEFINITIONS AMAZONS_EMULATE_AVX512 COMPILE_OPTIONS "-O1;-Wno-psabi"
    SKIP_UNITY_BUILD_INCLUSION ON)
endif()

# A change that is meant only for speed must keep these, and docs/strength.md states them.
function(pin_node_count eval nodes)
  add_test(NAME node-count-${eval} COMMAND amazons bench --eval ${eval})
  set_tests_properties(node-count-${eval} PROPERTIES
    PASS_REGULAR_EXPRESSION "\n${nodes} nodes [0-9]+ nps\n$" LABELS slow)
endfunction()
pin_node_count(net 253314)
pin_node_count(classic 5055992)
