#pragma once

#include <string>
#include <vector>

#include "package/contents.hpp"

namespace upsolve::package {

/// Where a package goes. Of what the folder holds, only the entries called `owned` are ever
/// replaced.
class PackageFolder {
 public:
  PackageFolder(std::string path, std::vector<std::string> owned);

  /// The last part of its real path.
  [[nodiscard]] std::string name() const;

  /// Throws UsageError if it is a file, holds files without `force`, or would lose one of
  /// `sources`; WorkError if it cannot be written.
  void require_usable(bool force, const std::vector<std::string>& sources) const;

  /// Writes all the files, or throws and leaves what was there.
  void write(const std::vector<File>& files) const;

 private:
  std::string given_;
  std::string path_;
  std::vector<std::string> owned_;
};

}  // namespace upsolve::package
