#include "replies.hpp"

#include <nanobind/ndarray.h>
#include <nanobind/stl/string.h>

#include <algorithm>
#include <memory>
#include <stdexcept>

namespace graze::bindings {

namespace {

/// In the order of `Type`.
constexpr std::array type_names{"float32", "uint32", "int32", "bool"};
constexpr std::array dtypes{nb::dtype<float>(), nb::dtype<std::uint32_t>(),
                            nb::dtype<std::int32_t>(), nb::dtype<bool>()};

using Copy = std::array<std::unique_ptr<std::byte[]>, max_fields>;

Copy copy_of(const Table& table) {
  Copy copy;
  if (table.fields.empty()) return copy;
  Destinations to{};
  for (std::size_t i = 0; i < table.fields.size(); ++i) {
    copy[i].reset(to[i] = new std::byte[table.fields[i].bytes() * table.size]);
  }
  table.spread(table, to);
  return copy;
}

/// The shape of a field's array: rows, then the items of a list, then the numbers of a point.
struct Dimensions {
  Dimensions(const Field& field, std::size_t rows) : sizes{rows} {
    for (const std::size_t size : {field.items, field.width / field.items}) {
      if (size > 1) sizes[count++] = size;
    }
  }

  std::array<std::size_t, 3> sizes;
  std::size_t count = 1;
};

void require_shape(const std::string& name, const Py_buffer& view, const Dimensions& wanted) {
  bool fits = std::cmp_equal(view.ndim, wanted.count);
  for (std::size_t i = 1; fits && i < wanted.count; ++i)
    fits = std::cmp_equal(view.shape[i], wanted.sizes[i]);
  if (fits) return;
  std::string shape = wanted.count == 1 ? "n," : "n";
  for (std::size_t i = 1; i < wanted.count; ++i) shape += ", " + std::to_string(wanted.sizes[i]);
  throw std::invalid_argument(name + " must have the shape (" + shape + ")");
}

template <class T>
T load(const std::byte* at) {
  T value;
  std::memcpy(&value, at, sizeof value);
  return value;
}

nb::object value_of(const Field& field, const std::byte* at) {
  if (field.type == Type::flag) return nb::bool_(*at != std::byte{0});
  if (field.type != Type::number) {
    const auto word = load<std::uint32_t>(at);
    return field.type == Type::index && word == no_index ? nb::none() : nb::cast(word);
  }
  const auto number = [&](std::size_t i) { return load<float>(at + i * sizeof(float)); };
  if (field.width == 1) return nb::cast(number(0));
  if (field.width == 2) return nb::make_tuple(number(0), number(1));
  return nb::make_tuple(number(0), number(1), number(2), number(3));
}

void append(nb::list& records, const Table& table, const Copy& copy) {
  for (std::size_t row = 0; row < table.size; ++row) {
    const auto value = [&](std::size_t i) {
      return value_of(table.fields[i], &copy[i][row * table.fields[i].bytes()]);
    };
    if (table.fields.size() == 1) {
      records.append(value(0));
      continue;
    }
    nb::dict record;
    for (std::size_t i = 0; i < table.fields.size(); ++i) record[table.fields[i].name] = value(i);
    records.append(record);
  }
}

}  // namespace

nb::list as_records(const Result& result) {
  const Copy first = copy_of(result.tables[0]), second = copy_of(result.tables[1]);
  nb::list records;
  append(records, result.tables[0], first);
  append(records, result.tables[1], second);
  return records;
}

nb::dict as_arrays(const Table& table) {
  Copy copy = copy_of(table);
  nb::dict arrays;
  for (std::size_t i = 0; i < table.fields.size(); ++i) {
    const Field& field = table.fields[i];
    const nb::capsule owner(copy[i].get(),
                            [](void* bytes) noexcept { delete[] static_cast<std::byte*>(bytes); });
    const Dimensions shape(field, table.size);
    arrays[field.name] =
        nb::ndarray<nb::numpy>(copy[i].release(), shape.count, shape.sizes.data(), owner, nullptr,
                               dtypes[static_cast<std::size_t>(field.type)]);
  }
  return arrays;
}

Room::Array::Array(nb::handle field, nb::handle array)
    : name(nb::cast<std::string>(field)),
      type(nb::cast<std::string>(array[1])),
      buffer(array[0], PyBUF_ND | PyBUF_WRITABLE) {}

Room::Room(const nb::dict& arrays) {
  for (const auto [name, array] : arrays) arrays_.emplace_front(name, array);
}

std::size_t Room::fill(const Table& table) const {
  Destinations to{};
  for (std::size_t i = 0; i < table.fields.size(); ++i) {
    const Field& field = table.fields[i];
    const auto array = std::find_if(arrays_.begin(), arrays_.end(),
                                    [&](const Array& given) { return given.name == field.name; });
    if (array == arrays_.end()) throw std::logic_error("graze: out lacks a field");
    const std::string name = array->name.empty() ? "out" : "out." + array->name;
    const char* type = type_names[static_cast<std::size_t>(field.type)];
    if (array->type != type) {
      throw nb::type_error(
          (name + " has dtype " + array->type + ", but must have " + type).c_str());
    }
    const Py_buffer& view = array->buffer.view();
    require_shape(name, view, Dimensions(field, table.size));
    if (std::cmp_less(view.shape[0], table.size)) {
      throw std::invalid_argument(name + " has room for " + std::to_string(view.shape[0]) +
                                  ", but the result needs " + std::to_string(table.size));
    }
    to[i] = array->buffer.bytes().data();
  }
  table.spread(table, to);
  return table.size;
}

}  // namespace graze::bindings
