// graze2d._core. It is private: the Python files beside it check and convert every argument.

#include <nanobind/stl/string_view.h>

#include <string_view>
#include <unordered_map>

#include "list_arguments.hpp"
#include "rectangles.hpp"
#include "replies.hpp"
#include "sprites.hpp"

namespace graze::bindings {

namespace {

/// A result may point into an object of `items`, but never into an array.
Result run(std::string_view name, const nb::list& items) {
  static const auto calls = [] {
    std::unordered_map<std::string_view, Call> by_name;
    for (const Call& call : all_calls()) by_name.emplace(call.name, call);
    return by_name;
  }();
  return ListArguments(items).run(calls.at(name), name.starts_with("bake"));
}

void define(nb::module_& core) {
  // A game's globals may hold handles until the interpreter is gone.
  nb::set_leak_warnings(false);
  const nb::class_<Handle> handle(core, "Handle");

  core.def("records", [](std::string_view name, const nb::list& items) {
    return as_records(run(name, items));
  });
  core.def("arrays", [](std::string_view name, const nb::list& items) {
    return as_arrays(run(name, items).tables[0]);
  });
  core.def("fill", [](std::string_view name, const nb::list& items, const nb::dict& arrays) {
    const Room room(arrays);
    return room.fill(run(name, items).tables[0]);
  });
  core.def("objects", [](std::string_view name, const nb::list& items) {
    Result result = run(name, items);
    nb::list handles;
    for (Object& object : result.objects) handles.append(Handle{std::move(object)});
    return handles;
  });
  core.def("read_rectangles", read_rectangles);
  core.def(
      "colliding",
      [](const nb::list& a, const nb::list& b, int test, double ratio, nb::handle rect_type,
         nb::handle mask_type, nb::handle collided) {
        return colliding(a, b,
                         {static_cast<SpriteTest>(test), ratio, rect_type, mask_type, collided});
      },
      nb::arg(), nb::arg(), nb::arg(), nb::arg(), nb::arg(), nb::arg(), nb::arg().none());

  core.def("backends", [] {
    nb::dict numbers;
    for (const Backend backend : available_backends())
      numbers[backend_name(backend)] = static_cast<int>(backend);
    return numbers;
  });
  core.def("backend", [] { return backend_name(active_backend()); });
  core.def("set_backend", [](int number) { set_backend(static_cast<Backend>(number)); });
  core.attr("version") = graze_version();
}

}  // namespace

}  // namespace graze::bindings

// NOLINTNEXTLINE(performance-unnecessary-value-param): it is nanobind's signature.
NB_MODULE(_core, core) { graze::bindings::define(core); }
