add_library(amazons_training STATIC
  checkpoint.cpp classic_fit.cpp dequantise.cpp fit.cpp policy_model.cpp quantise.cpp samples.cpp
  stages.cpp value_model.cpp

  calibration.cpp export.cpp games_file.cpp quick_player.cpp scripts.cpp self_play.cpp tune.cpp
  loop/folder.cpp loop/gate.cpp loop/hours.cpp loop/loop.cpp loop/report.cpp loop/state.cpp)
target_link_libraries(amazons_training
  PUBLIC amazons_match_stats amazons_records amazons_search
  PRIVATE amazons_system fmt::fmt nlohmann_json::nlohmann_json Threads::Threads)
# Sums of floats vectorise only if they may be reordered.
target_compile_options(amazons_training PRIVATE
  -fassociative-math -fno-signed-zeros -fno-trapping-math -fno-math-errno)

add_executable(amazons-train
  cli/calibrate_command.cpp cli/classic_command.cpp cli/export_command.cpp cli/fit_command.cpp
  cli/label_command.cpp cli/loop_command.cpp cli/main.cpp cli/self_play_command.cpp
  cli/shared_flags.cpp cli/tune_command.cpp)
target_link_libraries(amazons-train PRIVATE amazons_flags amazons_training fmt::fmt)
install(TARGETS amazons-train)
