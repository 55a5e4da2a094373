#pragma once

#include <forward_list>
#include <stdexcept>

#include "buffer.hpp"
#include "call.hpp"

namespace graze::bindings {

struct Handle {
  Object object;
};

/// The arguments of a call, from a list that graze2d has made for it alone. The list keeps the
/// handles alive.
class ListArguments final : public Arguments {
 public:
  explicit ListArguments(nb::list items) : items_(std::move(items)) {}

  std::uint32_t word() override { return nb::cast<std::uint32_t>(take()); }
  float number() override { return nb::cast<float>(take()); }
  Floats floats() override { return values<float>(); }
  Doubles doubles() override { return values<double>(); }
  Words words() override { return values<std::uint32_t>(); }

  void exact(std::span<double> to) override {
    for (double& value : to) value = nb::cast<double>(take());
  }

  std::span<const std::byte> bytes() override {
    const std::span bytes = buffers_.emplace_front(take(), PyBUF_SIMPLE).bytes();
    work_ += bytes.size() / sizeof(float);
    return bytes;
  }

  Object& object() override { return nb::cast<Handle&>(take()).object; }

  void finish() override {
    if (work_ >= long_work) unlocked_.emplace();
  }

  /// Holds the GIL again when it returns. After a throw, the destructor sees to that.
  Result run(const Call& call, bool is_long) {
    work_ = is_long ? long_work : 0;
    Result result = call.run(*this);
    unlocked_.reset();
    return result;
  }

 private:
  /// In numbers read. A shorter call keeps the GIL, which can take 5 ms to get back.
  static constexpr std::size_t long_work = 1024;

  nb::object take() { return items_[next_++]; }

  template <class T>
  Values<T> values() {
    const nb::object item = take();
    if (PyObject_CheckBuffer(item.ptr()) == 0) return {.for_all = nb::cast<T>(item)};
    const Py_buffer& view = buffers_.emplace_front(item, PyBUF_STRIDES).view();
    if (view.ndim != 1 || view.itemsize != sizeof(T) || view.strides[0] <= 0) {
      throw std::logic_error("graze: a column was not converted");
    }
    const auto size = static_cast<std::size_t>(view.shape[0]);
    work_ += size;
    return {static_cast<const T*>(view.buf), size, static_cast<std::size_t>(view.strides[0])};
  }

  nb::list items_;
  std::size_t next_ = 0, work_ = 0;
  std::forward_list<Buffer> buffers_;
  /// Last, so that the GIL is back before the rest is released.
  std::optional<nb::gil_scoped_release> unlocked_;
};

}  // namespace graze::bindings
