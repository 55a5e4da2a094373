#pragma once

// A call's tables as Python values. Making a Python object can run a finaliser that calls graze, so
// each of these copies its table first.

#include <forward_list>
#include <string>

#include "buffer.hpp"
#include "results.hpp"

namespace graze::bindings {

/// The records of both tables. Each is a dict, or a plain value if it has one field.
nb::list as_records(const Result& result);

/// A new NumPy array for each field, by name.
nb::dict as_arrays(const Table& table);

/// The game's own arrays for the fields of a result.
class Room {
 public:
  /// `arrays` gives a writable array with no gaps, and the name of its dtype, for each field.
  explicit Room(const nb::dict& arrays);

  /// Writes the table, or throws and writes nothing. Returns the number of records.
  std::size_t fill(const Table& table) const;

 private:
  struct Array {
    Array(nb::handle field, nb::handle array);

    std::string name, type;
    Buffer buffer;
  };

  std::forward_list<Array> arrays_;
};

}  // namespace graze::bindings
