amazons_test(json SOURCES answers_test.cpp client.cpp server_test.cpp
             LIBRARIES amazons_protocol nlohmann_json::nlohmann_json LABELS threads)
