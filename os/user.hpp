#pragma once

// The user who runs the program, and where their system keeps our files.

#include <filesystem>
#include <string>

namespace pacman::os {

// Empty if the user has none.
std::filesystem::path home_folder();

// These may not exist yet.
std::filesystem::path config_folder();  // Settings.
std::filesystem::path data_folder();    // Scores, replays and screenshots.
std::filesystem::path state_folder();   // Known servers and the player's secret.

// The usual data folder as help and manuals write it, the same for every user.
std::string describe_data_folder();

// For a message about permissions, such as "user id 1000".
std::string describe_user();

}  // namespace pacman::os
