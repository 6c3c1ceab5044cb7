add_library(amazons_training STATIC
  checkpoint.cpp classic_fit.cpp fit.cpp games_file.cpp policy_model.cpp quantise.cpp
  samples.cpp self_play.cpp tune.cpp value_model.cpp)
target_link_libraries(amazons_training PUBLIC amazons_records amazons_search)
# Sums of floats vectorise only if they may be reordered.
target_compile_options(amazons_training PRIVATE
  -fassociative-math -fno-signed-zeros -fno-trapping-math -fno-math-errno)

add_executable(amazons-train main.cpp)
target_link_libraries(amazons-train PRIVATE amazons_training Boost::program_options)
install(TARGETS amazons-train)
