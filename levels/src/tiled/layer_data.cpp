#include "tiled/layer_data.hpp"

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>

#include <algorithm>
#include <array>
#include <new>

#include "files/text.hpp"

namespace graze::levels {

namespace {

using Bytes = std::vector<unsigned char>;

Bytes from_base64(std::string_view text, const Element& place) {
  static constexpr std::uint8_t invalid = 64;
  static constexpr std::uint8_t skipped = 65;
  static constexpr auto values = [] {
    constexpr std::string_view digits =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::array<std::uint8_t, 256> all{};
    all.fill(invalid);
    for (std::uint8_t i = 0; i < invalid; ++i) all[static_cast<unsigned char>(digits[i])] = i;
    for (const char c : std::string_view(" \t\r\n=")) all[static_cast<unsigned char>(c)] = skipped;
    return all;
  }();
  Bytes bytes;
  bytes.reserve(text.size() / 4 * 3 + 2);
  unsigned bits = 0;
  unsigned count = 0;
  for (const char digit : text) {
    const unsigned value = values[static_cast<unsigned char>(digit)];
    if (value == invalid) place.fail("the cells are not valid Base64");
    if (value == skipped) continue;
    bits = bits << 6U | value;
    if ((count += 6) >= 8) bytes.push_back(static_cast<unsigned char>(bits >> (count -= 8)));
  }
  return bytes;
}

/// Unpacks no more than `size` bytes, however many the data holds.
Bytes unpacked(const Bytes& packed, const std::string& method, std::size_t size,
               const Element& place) {
  Bytes bytes(size);
  bool is_whole = false;
  if (method == "zstd") {
    is_whole = ZSTD_decompress(bytes.data(), size, packed.data(), packed.size()) == size;
  } else if (method == "zlib" || method == "gzip") {
    constexpr int either_header = 32;
    z_stream stream{};
    if (inflateInit2(&stream, MAX_WBITS + either_header) != Z_OK) throw std::bad_alloc();
    stream.next_in = packed.data();
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = bytes.data();
    stream.avail_out = static_cast<uInt>(size);
    is_whole = inflate(&stream, Z_FINISH) == Z_STREAM_END && stream.avail_out == 0;
    inflateEnd(&stream);
  } else {
    place.fail("the compression " + files::excerpt(method) + " is not zlib, gzip or zstd");
  }
  if (!is_whole) {
    place.fail("the " + method + " data is damaged, or does not hold " + std::to_string(size / 4) +
               " cells");
  }
  return bytes;
}

/// `format` has the encoding, and `data` the cells.
std::vector<std::uint32_t> cells_of(const Element& format, const Element& data, std::size_t size) {
  const std::string encoding = format.text("encoding");
  const Json* const json = data.json();
  std::vector<std::uint32_t> cells;
  if (encoding == "base64") {
    Bytes bytes = from_base64(json != nullptr ? data.text("data") : data.content(), data);
    if (const std::string method = format.text("compression"); !method.empty())
      bytes = unpacked(bytes, method, 4 * size, data);
    if (bytes.size() % 4 != 0) data.fail("the Base64 data ends within a cell");
    cells.resize(bytes.size() / 4);
    for (std::size_t i = 0; i < bytes.size(); ++i)
      cells[i / 4] |= std::uint32_t{bytes[i]} << (i % 4 * 8);
  } else if (!encoding.empty() && encoding != "csv") {
    format.fail("the encoding " + files::excerpt(encoding) + " is not csv or base64");
  } else if (json != nullptr) {
    cells = json->at("data").words();
  } else if (encoding == "csv") {
    if (!append_csv(data.content(), cells))
      data.fail("cell " + std::to_string(cells.size()) + " is not a whole number before a comma");
  } else {
    for (const Element& tile : data.children("tile", nullptr))
      cells.push_back(static_cast<std::uint32_t>(tile.whole("gid", 0, UINT32_MAX, 0)));
  }
  if (cells.size() != size)
    data.fail("expected " + std::to_string(size) + " cells, found " + std::to_string(cells.size()));
  return cells;
}

}  // namespace

std::vector<Chunk> chunks_of(const Element& layer, bool is_infinite, Reading& reading) {
  constexpr std::int64_t most = 1 << 28;
  const std::optional<Element> format = layer.json() != nullptr ? layer : layer.child("data");
  if (!format) layer.fail("the layer has no data");
  const auto chunk_of = [&](const Element& frame, const Element& data) {
    Chunk chunk{frame.whole("x", -most, most, 0),
                frame.whole("y", -most, most, 0),
                frame.whole("width", 0, most),
                {}};
    const auto size = static_cast<std::uint64_t>(chunk.columns * frame.whole("height", 0, most));
    reading.cells.spend(size, frame);
    if (size != 0) chunk.cells = cells_of(*format, data, static_cast<std::size_t>(size));
    return chunk;
  };
  std::vector<Chunk> chunks;
  for (const Element& chunk : format->children("chunk", "chunks"))
    chunks.push_back(chunk_of(chunk, chunk));
  if (!chunks.empty()) return chunks;
  // An empty layer of an infinite map has a size, but no cells.
  const bool has_cells = layer.json() != nullptr
                             ? layer.has("data")
                             : format->has_mark("tile") || format->content().find_first_not_of(
                                                               " \t\r\n") != std::string::npos;
  if (has_cells || !is_infinite) chunks.push_back(chunk_of(layer, *format));
  return chunks;
}

}  // namespace graze::levels
