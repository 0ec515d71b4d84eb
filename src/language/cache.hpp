#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "language/language.hpp"

namespace upsolve::language {

/// Fills a folder with build products, and returns the files outside it that they depend on.
using Maker = std::function<std::vector<std::string>(const std::string& folder)>;

/// The folder that `make` filled for this key, now or in an earlier run. An entry appears whole and
/// never changes, so judges can share the cache. Where the cache cannot be written, the folder is
/// inside the request's scratch folder.
[[nodiscard]] std::string cached(const BuildRequest& request, std::string_view key,
                                 const Maker& make);

}  // namespace upsolve::language
