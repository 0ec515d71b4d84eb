// launcher INPUT OUTPUT COMMAND...: prints the command's wall seconds and peak kilobytes.
// A child's peak counts its parent's memory, so the parent must be this small, and not Python.
#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <cstdio>

int main(int count, char** words) {
  if (count < 4) return 2;
  const int input = ::open(words[1], O_RDONLY | O_CLOEXEC);
  const int output = ::open(words[2], O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
  if (input < 0 || output < 0) return 2;
  const auto start = std::chrono::steady_clock::now();
  const pid_t child = ::fork();
  if (child == 0) {
    ::dup2(input, STDIN_FILENO);
    ::dup2(output, STDOUT_FILENO);
    ::execvp(words[3], words + 3);
    ::_exit(127);
  }
  int status = 0;
  rusage usage{};
  if (child < 0 || ::wait4(child, &status, 0, &usage) != child || status != 0) return 1;
  const std::chrono::duration<double> wall = std::chrono::steady_clock::now() - start;
  std::printf("%.7f %ld\n", wall.count(), usage.ru_maxrss);
}
