#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>

namespace upsolve {

/// Owns a file descriptor.
class Descriptor {
 public:
  Descriptor() = default;
  explicit Descriptor(int number) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor();

  [[nodiscard]] int get() const { return number_; }
  explicit operator bool() const { return number_ >= 0; }

 private:
  int number_ = -1;
};

/// Opens a file that the user named; `-` is standard input. Throws UsageError.
[[nodiscard]] Descriptor open_input(const std::string& path);

/// What messages call that file.
[[nodiscard]] std::string input_name(const std::string& path);

/// All of a file; `-` is standard input. Throws UsageError if it is unreadable or past `limit`.
[[nodiscard]] std::string read_file(const std::string& path,
                                    std::size_t limit = std::size_t{1} << 30);

/// Throws WorkError, which calls the descriptor `name`.
void write_all(int descriptor, std::string_view bytes, std::string_view name);

/// Writes a result to standard output, unbuffered. Throws WorkError.
void print_result(std::string_view text);

/// Writes a message or progress to standard error, and ignores a failure.
void print_message(std::string_view text);

/// A file that appears whole, at commit(), or not at all, even if the process is killed.
/// A device or a pipe is written directly. Every member throws WorkError.
class AtomicFile {
 public:
  explicit AtomicFile(std::string path);
  AtomicFile(const AtomicFile&) = delete;
  AtomicFile& operator=(const AtomicFile&) = delete;
  ~AtomicFile();

  void write(std::string_view bytes);
  void commit();

 private:
  std::string path_;
  std::string target_;  ///< where a symbolic link leads; empty for a device or a pipe
  std::string staging_;
  Descriptor file_;
  bool staged_ = false;  ///< `staging_` exists
};

/// Writes a whole AtomicFile.
void write_file(const std::string& path, std::string_view bytes);

/// Creates a folder and its parents. Throws WorkError.
void make_folders(const std::string& path);

/// A new folder that is removed, with its content, by the destructor.
class TemporaryFolder {
 public:
  /// Inside `parent`, or else the system's temporary folder. Throws WorkError.
  explicit TemporaryFolder(std::string parent = "");
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;
  ~TemporaryFolder();

  [[nodiscard]] const std::string& path() const { return path_; }

 private:
  std::string path_;
};

}  // namespace upsolve
