target_sources(amazons_protocol PRIVATE uci.cpp uci_text.cpp)
