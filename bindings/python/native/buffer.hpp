#pragma once

#include <nanobind/nanobind.h>

#include <cstddef>
#include <span>

namespace graze::bindings {

namespace nb = nanobind;

/// The memory of an array, which cannot be freed or resized while this lives.
class Buffer {
 public:
  /// `flags` are those of `PyObject_GetBuffer`.
  Buffer(nb::handle array, int flags) {
    if (PyObject_GetBuffer(array.ptr(), &view_, flags) != 0) throw nb::python_error();
  }
  Buffer(const Buffer&) = delete;
  Buffer& operator=(const Buffer&) = delete;
  ~Buffer() { PyBuffer_Release(&view_); }

  [[nodiscard]] const Py_buffer& view() const { return view_; }

  [[nodiscard]] std::span<std::byte> bytes() const {
    return {static_cast<std::byte*>(view_.buf), static_cast<std::size_t>(view_.len)};
  }

 private:
  Py_buffer view_{};
};

}  // namespace graze::bindings
