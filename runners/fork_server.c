// Linked into a C or C++ program. Under UPSOLVE_WARM it stops the program before any of its own
// initialisers, and lets a forked copy go on for each request. src/process/warm_server.hpp has the
// protocol. It calls nothing in libc, since contestants name their own globals `read` and `fork`.
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>

enum { requests = 3, replies = 4, request_size = 32 };

// std::locale::classic(), where the program has it. Its tables are most of a C++ program's start.
extern void _ZNSt6locale7classicEv(void) __attribute__((weak));

static long call(long number, long first, long second, long third, long fourth) {
  register long r10 __asm__("r10") = fourth;
  __asm__ volatile("syscall"
                   : "+a"(number)
                   : "D"(first), "S"(second), "d"(third), "r"(r10)
                   : "rcx", "r11", "memory");
  return number;
}

static int is_asked_for(char** environment) {
  for (; *environment != 0; ++environment) {
    const char* wanted = "UPSOLVE_WARM=";
    for (const char* entry = *environment; *wanted != 0 && *entry == *wanted; ++entry) ++wanted;
    if (*wanted == 0) return 1;
  }
  return 0;
}

__attribute__((constructor(101))) static void serve(int count, char** arguments,
                                                    char** environment) {
  static char request[request_size];
  static int reply[2];
  static struct rusage usage;
  if (!is_asked_for(environment)) return;
  if (_ZNSt6locale7classicEv != 0) _ZNSt6locale7classicEv();
  call(SYS_prctl, PR_SET_CHILD_SUBREAPER, 1, 0, 0);
  while (call(SYS_write, replies, (long)reply, sizeof reply, 0) == sizeof reply &&
         call(SYS_read, requests, (long)request, request_size, 0) == request_size) {
    const long child = call(SYS_fork, 0, 0, 0, 0);
    if (child == 0) {
      call(SYS_close, requests, 0, 0, 0);
      call(SYS_close, replies, 0, 0, 0);
      if (request[0] != 0) arguments[count - 1] = request;
      return;
    }
    if (child < 0 || call(SYS_wait4, child, (long)&reply[0], 0, (long)&usage) != child) break;
    if (call(SYS_wait4, -1, 0, WNOHANG, 0) >= 0) break;  // it left a process behind
    reply[1] = (int)usage.ru_maxrss;
  }
  call(SYS_exit_group, 0, 0, 0, 0);
}
