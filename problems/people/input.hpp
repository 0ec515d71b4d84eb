#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "base/reader.hpp"
#include "upsolve/people.hpp"

namespace upsolve::people {

struct Header {
  std::size_t people;
  std::size_t constraints;
};

struct Input {
  std::size_t people = 0;
  std::vector<Constraint> constraints;
};

inline Header read_header(Reader& reader) {
  const Header header = {reader.number({"N", 1, max_count}), reader.number({"M", 0, max_count})};
  reader.require_room(3 * header.constraints, "the M lines");
  return header;
}

/// Reads the rest of the input in batches of rows L R D, as Reader::rows does.
template <typename Take>
void read_constraints(Reader& reader, Header header, Take take) {
  const NumberField fields[] = {
      {"L", 1, header.people}, {"R", 1, header.people}, {"D", 0, max_position}};
  reader.rows(fields, 0, header.constraints, take);
  reader.finish();
}

inline Input read_input(Reader& reader) {
  const Header header = read_header(reader);
  Input input = {.people = header.people};
  read_constraints(reader, header, [&](std::span<const std::uint64_t> rows, std::uint64_t) {
    for (std::size_t at = 0; at < rows.size(); at += 3) {
      input.constraints.push_back({static_cast<std::uint32_t>(rows[at] - 1),
                                   static_cast<std::uint32_t>(rows[at + 1] - 1),
                                   static_cast<std::uint32_t>(rows[at + 2])});
    }
  });
  return input;
}

}  // namespace upsolve::people
