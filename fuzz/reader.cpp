// The block reader must take exactly the numbers that a plain reading of the clean text finds.
#include "base/reader.hpp"

#include <charconv>
#include <cstdlib>
#include <optional>
#include <vector>

#include "base/text.hpp"

namespace {

using Numbers = std::vector<std::uint64_t>;

std::optional<Numbers> read_plainly(const std::vector<std::string_view>& words) {
  Numbers numbers;
  for (const std::string_view word : words) {
    const std::string_view digits = word.substr(word[0] == '+' || word[0] == '-' ? 1 : 0);
    const auto [stop, failure] =
        std::from_chars(digits.data(), digits.data() + digits.size(), numbers.emplace_back());
    if (failure != std::errc() || stop != word.data() + word.size()) return std::nullopt;
    if (word[0] == '-' && numbers.back() != 0) return std::nullopt;
  }
  return numbers;
}

std::optional<Numbers> read_in_blocks(std::string_view bytes, std::size_t count) {
  const upsolve::NumberField field = {"a", 0, UINT64_MAX};
  const std::vector fields(count % 3 == 0 ? 3 : 2 - count % 2, field);
  Numbers numbers;
  try {
    upsolve::Reader reader(upsolve::TextSource(bytes, "input"));
    reader.rows(fields, 0, count / fields.size(), [&](auto batch, std::uint64_t) {
      numbers.insert(numbers.end(), batch.begin(), batch.end());
      if (fields.size() == 1) static_cast<void>(reader.place(batch.size() - 1));
    });
    reader.finish();
  } catch (const upsolve::InputError&) {
    return std::nullopt;
  }
  return numbers;
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  if (size == 0) return 0;
  std::string bytes(data + 1, data + size);
  const std::string text = upsolve::clean_text(bytes);
  const std::vector<std::string_view> words = upsolve::split_words(text);
  // Some runs put the end of the first block inside the data. A byte order mark must stay first.
  if (data[0] >= 248 && !bytes.starts_with('\xFF') && !bytes.starts_with('\xFE')) {
    bytes.insert(0, 64 * 1024 + 288 - size * (data[0] % 8) / 8 % 1024, ' ');
  }
  const std::optional<Numbers> found = read_in_blocks(bytes, words.size());
  // The two may differ on whether a Ctrl-Z is final, and only the reader limits a word's length.
  for (const std::string_view word : words) {
    if (word.size() > 200) return 0;
  }
  if (found != read_plainly(words) && bytes.find('\x1a') == std::string::npos) std::abort();
  return 0;
}
