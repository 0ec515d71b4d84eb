#include "process/scratch_file.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>

#include "base/error.hpp"

namespace upsolve::process {

ScratchFile::ScratchFile() : file_(::memfd_create("upsolve", MFD_CLOEXEC)) {
  if (!file_) throw_system_error("cannot create a file in memory");
}

ScratchFile::ScratchFile(const std::string& path)
    : file_(::open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600)) {
  if (!file_) throw_system_error("cannot write " + path);
}

void ScratchFile::assign(std::string_view bytes) {
  // Writing over the old content and then cutting it keeps its first page, which is the cheap way.
  for (std::size_t done = 0; done < bytes.size();) {
    const ssize_t count =
        ::pwrite(file_.get(), bytes.data() + done, bytes.size() - done, static_cast<off_t>(done));
    if (count <= 0) throw_system_error("cannot write a temporary file");
    done += static_cast<std::size_t>(count);
  }
  if (::ftruncate(file_.get(), static_cast<off_t>(bytes.size())) != 0) {
    throw_system_error("cannot write a temporary file");
  }
  ::lseek(file_.get(), 0, SEEK_SET);
}

std::size_t ScratchFile::size() const {
  struct stat status {};
  return ::fstat(file_.get(), &status) == 0 ? static_cast<std::size_t>(status.st_size) : 0;
}

std::string ScratchFile::read(std::size_t limit) const {
  std::string bytes(std::min(size(), limit), '\0');
  const ssize_t count = ::pread(file_.get(), bytes.data(), bytes.size(), 0);
  if (count < 0) throw_system_error("cannot read a temporary file");
  bytes.resize(static_cast<std::size_t>(count));
  return bytes;
}

}  // namespace upsolve::process
