#include "base/misuse.hpp"

namespace graze::core {

void is_null(const char* name) { misuse(std::string(name) + " is null"); }

void wrong_length(const char* name, std::size_t length, std::size_t expected) {
  misuse(std::string(name) + " has length " + std::to_string(length) + ", but must have length " +
         std::to_string(expected));
}

void past_the_end(const char* name, std::size_t index, std::size_t size) {
  misuse(std::string(name) + " is " + std::to_string(index) + ", but must be less than " +
         std::to_string(size));
}

}  // namespace graze::core
