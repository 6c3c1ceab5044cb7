add_library(amazons_training STATIC
  checkpoint.cpp classic_fit.cpp fit.cpp games_file.cpp policy_model.cpp quantise.cpp
  samples.cpp self_play.cpp tune.cpp value_model.cpp)
target_link_libraries(amazons_training PUBLIC amazons_records amazons_search)
# Sums of floats vectorise only if they may be reordered.
target_compile_options(amazons_training PRIVATE
  -fassociative-math -fno-signed-zeros -fno-trapping-math -fno-math-errno)

add_executable(amazons-train
  cli/classic_command.cpp cli/fit_command.cpp cli/main.cpp cli/self_play_command.cpp
  cli/shared_flags.cpp cli/tune_command.cpp)
target_link_libraries(amazons-train PRIVATE amazons_flags amazons_training fmt::fmt)
install(TARGETS amazons-train)
