// The exports of graze.wasm. src/engine.ts writes a call's arguments into one block of words, runs
// the call by its number, and reads the reply. Both sides must agree on the layouts here.

#include <malloc.h>

#include <cstdlib>
#include <new>
#include <stdexcept>
#include <string>

#include "call.hpp"

namespace {

using namespace graze::bindings;

/// An array is its length and then its items. In place of the length, this marks one for all.
constexpr std::uint32_t for_all = 0xFFFFFFFF;

std::size_t words_for(std::size_t bytes) { return (bytes + 3) / 4; }

class Block final : public Arguments {
 public:
  explicit Block(const std::uint32_t* words) : next_(words) {}

  std::uint32_t word() override { return *next_++; }
  float number() override { return *take<float>(1); }
  void exact(std::span<double> to) override {
    const auto* from = take<double>(2 * to.size());
    for (double& number : to) number = *from++;
  }
  Floats floats() override { return values<float>(); }
  Doubles doubles() override { return values<double>(); }
  Words words() override { return values<std::uint32_t>(); }

  std::span<const std::byte> bytes() override {
    const std::size_t size = word();
    return {take<std::byte>(words_for(size)), size};
  }

  Object& object() override { return **take<Object*>(1); }

 private:
  /// Doubles start at an even word.
  template <class T>
  const T* take(std::size_t words) {
    if (std::is_same_v<T, double> && reinterpret_cast<std::uintptr_t>(next_) % 8 != 0) ++next_;
    return reinterpret_cast<const T*>(std::exchange(next_, next_ + words));
  }

  template <class T>
  Values<T> values() {
    const std::uint32_t size = word();
    if (size == for_all) return {.for_all = *take<T>(words_for(sizeof(T)))};
    return {take<T>(size * words_for(sizeof(T))), size, sizeof(T)};
  }

  const std::uint32_t* next_;
};

/// The arrays of a table lie one after the other, each padded to whole words.
struct TableReply {
  const Field* fields;
  std::size_t field_count, size;
  const std::uint32_t* arrays;
};

struct Reply {
  /// Null, or why the call failed.
  const char* error;
  std::size_t object_count;
  Object* const* objects;
  TableReply tables[2];
};

struct State {
  const std::vector<Call> calls = all_calls();
  Reply reply{};
  std::string error;
  std::vector<Object*> objects;
  std::vector<std::uint32_t> arrays[2];
};

State& state() {
  static State only;
  return only;
}

TableReply spread(const Table& table, std::vector<std::uint32_t>& room) {
  if (table.fields.empty()) return {};
  std::uint64_t total = 0;
  for (const Field& field : table.fields)
    total += (std::uint64_t{field.bytes()} * table.size + 3) / 4;
  if (total > room.max_size()) throw std::bad_alloc();
  if (total > room.size()) room.resize(static_cast<std::size_t>(total));
  Destinations to;
  std::uint32_t* next = room.data();
  for (std::size_t i = 0; i < table.fields.size(); ++i) {
    to[i] = reinterpret_cast<std::byte*>(next);
    next += words_for(table.fields[i].bytes() * table.size);
  }
  table.spread(table, to);
  return {table.fields.data(), table.fields.size(), table.size, room.data()};
}

Reply answer(Result result, State& own) {
  own.objects.clear();
  for (Object& object : result.objects) own.objects.push_back(new Object(std::move(object)));
  return {nullptr,
          own.objects.size(),
          own.objects.data(),
          {spread(result.tables[0], own.arrays[0]), spread(result.tables[1], own.arrays[1])}};
}

std::size_t bytes_in_use = 0;

void* counted(void* memory) {
  if (memory == nullptr) throw std::bad_alloc();
  bytes_in_use += malloc_usable_size(memory);
  return memory;
}

}  // namespace

// Every other form of `new` and `delete` calls one of these.
void* operator new(std::size_t size) { return counted(std::malloc(size)); }

void* operator new(std::size_t size, std::align_val_t alignment) {
  return counted(memalign(static_cast<std::size_t>(alignment), size));
}

void operator delete(void* memory) noexcept {
  bytes_in_use -= malloc_usable_size(memory);
  std::free(memory);
}

void operator delete(void* memory, std::align_val_t /*alignment*/) noexcept {
  operator delete(memory);
}

extern "C" {

/// The bytes that objects and the calls' own room take up.
std::size_t allocated() { return bytes_in_use; }

/// Null past the last call.
const char* call_name(std::size_t number) {
  return number < state().calls.size() ? state().calls[number].name : nullptr;
}

const Reply* run(std::size_t number, const std::uint32_t* arguments) {
  State& own = state();
  try {
    Block block(arguments);
    own.reply = answer(own.calls[number].run(block), own);
  } catch (const std::invalid_argument& misuse) {
    own.error = misuse.what();
    own.reply.error = own.error.c_str();
  } catch (const std::exception&) {
    // The others are `bad_alloc` and a vector's `length_error`.
    own.reply.error = "out of memory";
  }
  return &own.reply;
}

void release(Object* object) { delete object; }
}
