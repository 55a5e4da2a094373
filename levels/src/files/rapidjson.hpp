#pragma once

// RapidJSON, with what its version 1.1.0 needs. Its iterator class is ambiguous in C++20, and its
// stacks add to a null pointer to learn that they must grow.
#define RAPIDJSON_NOMEMBERITERATORCLASS

#include <rapidjson/allocators.h>
#ifdef __clang__
#pragma clang attribute push(__attribute__((no_sanitize("pointer-overflow"))), apply_to = function)
#endif
#include <rapidjson/internal/stack.h>
#ifdef __clang__
#pragma clang attribute pop
#endif

#include <rapidjson/document.h>
#include <rapidjson/encodedstream.h>
#include <rapidjson/error/en.h>
#include <rapidjson/memorystream.h>
#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>
