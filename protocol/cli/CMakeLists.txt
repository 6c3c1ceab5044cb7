target_sources(amazons_protocol PRIVATE bench.cpp serve.cpp)

add_executable(amazons command_line.cpp main.cpp subcommands.cpp)
target_link_libraries(amazons PRIVATE amazons_people amazons_protocol Boost::program_options)
install(TARGETS amazons)
