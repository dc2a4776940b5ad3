#pragma once

// Requests from outside to stop: Ctrl-C, a service manager's SIGTERM, or a terminal that closes.

#include <string>
#include <vector>

namespace pacman::os {

// For a loop that polls. From now on such a request only makes `stop_requested` true.
void catch_stop_signals();
bool stop_requested();

// For a loop that waits: the numbers to give to an asio::signal_set.
std::vector<int> stop_signals();
std::string describe_signal(int number);

// Lets the program finish saving when it is asked to stop a second time. Ctrl-C still ends it.
void ignore_termination();

// Makes a closed pipe or a file at its size limit a failed write, rather than the program's end.
void ignore_write_signals();

}  // namespace pacman::os
