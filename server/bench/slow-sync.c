// Preloaded, it makes each sync take 30 ms more, as on an SD card.
#include <sys/syscall.h>
#include <unistd.h>

int fsync(int descriptor) {
  usleep(30000);
  return syscall(SYS_fsync, descriptor);
}

int fdatasync(int descriptor) { return fsync(descriptor); }
