// The exports of graze.wasm. src/engine.ts writes a call's arguments into one block of words, runs
// the call by its number, and reads the reply. Both sides must agree on the layouts here.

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
  Floats floats() override { return values<float>(); }
  Words words() override { return values<std::uint32_t>(); }

  std::span<const std::byte> bytes() override {
    const std::size_t size = word();
    return {take<std::byte>(words_for(size)), size};
  }

  Object& object() override { return **take<Object*>(1); }

 private:
  template <class T>
  const T* take(std::size_t words) {
    return reinterpret_cast<const T*>(std::exchange(next_, next_ + words));
  }

  template <class T>
  Values<T> values() {
    const std::uint32_t size = word();
    if (size == for_all) return {.for_all = *take<T>(1)};
    return {take<T>(size), size, sizeof(T)};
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
  Destinations to{};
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

}  // namespace

extern "C" {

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
