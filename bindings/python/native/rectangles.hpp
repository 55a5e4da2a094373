#pragma once

#include <array>
#include <cstring>

#include "buffer.hpp"

namespace graze::bindings {

/// Fills `columns`, a float64 array of the shape (4, n), with the x, y, width and height of n
/// objects. Returns false at the first attribute that is missing, or is no int or float. Nothing
/// else may hold the list.
inline bool read_rectangles(const nb::list& objects, nb::handle columns) {
  static const std::array names{PyUnicode_InternFromString("x"), PyUnicode_InternFromString("y"),
                                PyUnicode_InternFromString("width"),
                                PyUnicode_InternFromString("height")};
  const Buffer buffer(columns, PyBUF_WRITABLE);
  const std::size_t size = buffer.bytes().size() / (names.size() * sizeof(double));
  for (std::size_t i = 0; i < size; ++i) {
    const nb::object object = objects[i];
    for (std::size_t k = 0; k < names.size(); ++k) {
      const auto value = nb::steal(PyObject_GetAttr(object.ptr(), names[k]));
      const bool is_number =
          value.is_valid() && (PyFloat_CheckExact(value.ptr()) || PyLong_CheckExact(value.ptr()));
      const double number = !is_number                       ? -1
                            : PyLong_CheckExact(value.ptr()) ? PyLong_AsDouble(value.ptr())
                                                             : PyFloat_AsDouble(value.ptr());
      if (number == -1 && (!is_number || PyErr_Occurred() != nullptr)) {
        PyErr_Clear();
        return false;
      }
      std::memcpy(&buffer.bytes()[(k * size + i) * sizeof number], &number, sizeof number);
    }
  }
  return true;
}

}  // namespace graze::bindings
