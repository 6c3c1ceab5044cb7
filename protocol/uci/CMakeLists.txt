target_sources(amazons_protocol PRIVATE task_queue.cpp uci.cpp uci_text.cpp uci_work.cpp)
