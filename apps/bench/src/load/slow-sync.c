// Preloaded into a server, this makes its disk slow: each fsync and fdatasync, on any thread, first
// waits DELAY_MS. Each also adds a byte to the file named by SYNC_LOG, so that they can be counted.
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

static int delayed(long call, int file) {
  struct timespec left = {0, DELAY_MS * 1000000L};
  while (nanosleep(&left, &left) != 0 && errno == EINTR) {}
  int log = open(getenv("SYNC_LOG"), O_WRONLY | O_APPEND | O_CLOEXEC);
  if (write(log, ".", 1) != 1) abort();
  close(log);
  return syscall(call, file);
}

int fsync(int file) { return delayed(SYS_fsync, file); }
int fdatasync(int file) { return delayed(SYS_fdatasync, file); }
