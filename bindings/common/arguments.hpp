#pragma once

// A script passes its arguments as a flat list of numbers, arrays and objects, whose types it has
// checked. Each `read` below defines how one C++ type is spelled in that list.

#include <cstddef>
#include <cstring>
#include <optional>
#include <span>
#include <type_traits>

#include "body.hpp"
#include "objects.hpp"

namespace graze::bindings {

/// An array with a stride in bytes and any alignment, or one value for all.
template <class T>
struct Values {
  const T* first = nullptr;
  std::size_t size = 1, stride = 0;
  std::optional<T> for_all{};

  operator Column<T>() const { return for_all ? *for_all : column(first, size, stride); }

  T operator[](std::size_t i) const {
    if (for_all) return *for_all;
    T value;
    std::memcpy(&value, reinterpret_cast<const std::byte*>(first) + i * stride, sizeof value);
    return value;
  }
};

using Floats = Values<float>;
using Doubles = Values<double>;
using Words = Values<std::uint32_t>;

/// The list of one call. What it gives out lives as long as it does.
class Arguments {
 public:
  virtual std::uint32_t word() = 0;
  virtual float number() = 0;
  /// Fills `to` with numbers that have all of the script's precision.
  virtual void exact(std::span<double> to) = 0;
  virtual Floats floats() = 0;
  virtual Doubles doubles() = 0;
  virtual Words words() = 0;
  /// An array with no gaps, aligned to its items.
  virtual std::span<const std::byte> bytes() = 0;
  virtual Object& object() = 0;
  /// Comes after the last argument is read, and before the work starts.
  virtual void finish() {}

  /// Room for what `read` has to convert. The vector moves at the next call, but its items stay.
  template <class T>
  std::vector<T>& room() {
    return std::get<std::vector<T>>(rooms_.emplace_back(std::vector<T>()));
  }

 protected:
  ~Arguments() = default;

 private:
  std::vector<std::variant<std::vector<float>, std::vector<Outline>, std::vector<Proxy>>> rooms_;
};

struct Search {
  PairOptions options;
  std::optional<Words> masks, masks_b;
};

struct Movers {
  ShapeView shapes;
  Floats delta_x, delta_y;
};

/// The `Place` of each shape in a view. A script leaves them out if it keeps them as floats.
class Places {
 public:
  Places() = default;
  Places(Kind kind, const std::array<Doubles, 4>& columns) : kind_(kind), columns_(columns) {}

  [[nodiscard]] bool are_given() const { return kind_.has_value(); }
  /// Requires `are_given()`.
  [[nodiscard]] Body body(const ShapeView& shapes, std::size_t i) const;

 private:
  std::optional<Kind> kind_;
  std::array<Doubles, 4> columns_{};
};

/// Groups of solids, in the two forms that a move and its `Clearance` take.
struct World {
  std::vector<Solids> groups;
  std::vector<Seen> seen;
};

template <class T>
using As = std::type_identity<T>;

inline bool read(Arguments& in, As<bool>) { return in.word() != 0; }
inline std::uint32_t read(Arguments& in, As<std::uint32_t>) { return in.word(); }
inline float read(Arguments& in, As<float>) { return in.number(); }
inline Vec2 read(Arguments& in, As<Vec2>) { return {in.number(), in.number()}; }
inline Motion read(Arguments& in, As<Motion>) {
  return {{in.number(), in.number()}, in.number(), {in.number(), in.number()}};
}
inline Floats read(Arguments& in, As<Floats>) { return in.floats(); }
inline Words read(Arguments& in, As<Words>) { return in.words(); }

ShapeView read(Arguments& in, As<ShapeView>);
Body read(Arguments& in, As<Body>);
ShapeRef read(Arguments& in, As<ShapeRef>);
Places read(Arguments& in, As<Places>);
TargetsRef read(Arguments& in, As<TargetsRef>);
Filter read(Arguments& in, As<Filter>);
Seen read(Arguments& in, As<Seen>);
Search read(Arguments& in, As<Search>);
Movers read(Arguments& in, As<Movers>);
MoveOptions read(Arguments& in, As<MoveOptions>);
ImageView read(Arguments& in, As<ImageView>);
BakeOptions read(Arguments& in, As<BakeOptions>);
std::vector<PlacedOutline> read(Arguments& in, As<std::vector<PlacedOutline>>);
World read(Arguments& in, As<World>);
std::span<const Outline> read(Arguments& in, As<std::span<const Outline>>);

template <class T>
T* read(Arguments& in, As<T*>) {
  return &std::get<std::remove_const_t<T>>(in.object());
}

template <class T>
std::span<const T> read(Arguments& in, As<std::span<const T>>) {
  const std::span<const std::byte> bytes = in.bytes();
  return {reinterpret_cast<const T*>(bytes.data()), bytes.size() / sizeof(T)};
}

/// A flag, and then the value if there is one.
template <class T>
std::optional<T> read(Arguments& in, As<std::optional<T>>) {
  if (in.word() == 0) return std::nullopt;
  return read(in, As<T>());
}

template <class T>
T next(Arguments& in) {
  return read(in, As<T>());
}

}  // namespace graze::bindings
