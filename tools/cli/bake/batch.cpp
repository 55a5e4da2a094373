#include "cli/bake/batch.hpp"

#include <algorithm>
#include <atomic>
#include <exception>
#include <future>
#include <iostream>
#include <mutex>
#include <optional>
#include <string>
#include <thread>

#include "cli/bake/png.hpp"

#ifdef _WIN32
#include <io.h>
#define isatty _isatty
#else
#include <unistd.h>
#endif

namespace graze::cli {
namespace {

/// Draws a bar over the last one if standard error is a terminal, and erases it when all is done.
void show_progress(std::size_t done, std::size_t total) {
  static const bool visible = isatty(2) != 0;
  if (!visible) return;
  std::string line;
  if (done < total) {
    const std::size_t filled = 30 * done / total;
    line = "baking [" + std::string(filled, '#') + std::string(30 - filled, '.') + "] " +
           std::to_string(done) + "/" + std::to_string(total);
  }
  line.resize(54, ' ');
  std::cerr << line + '\r';
}

/// A sheet's texels, which exist from when its first frame starts until its last is done.
struct Decoded {
  std::mutex mutex;
  std::optional<Image> image;
  std::atomic<std::size_t> frames_done = 0;
};

struct Job {
  std::size_t sheet;
  std::size_t frame;
  std::exception_ptr error{};
};

}  // namespace

std::vector<BakedSprite> bake_sheets(const std::vector<Sheet>& sheets,
                                     const BakeSettings& settings) {
  std::vector<Job> jobs;
  for (std::size_t i = 0; i < sheets.size(); ++i) {
    for (std::size_t j = 0; j < sheets[i].frames.size(); ++j) jobs.push_back({i, j});
  }

  const PixelFormat format = settings.preview ? PixelFormat::rgba8 : PixelFormat::alpha8;
  std::vector<Decoded> decoded(sheets.size());
  const auto run = [&](const Job& job) {
    const Sheet& sheet = sheets[job.sheet];
    Decoded& texels = decoded[job.sheet];
    if (const std::lock_guard lock(texels.mutex); !texels.image) {
      texels.image = read_png(sheet.png, sheet.path, format);
    }
    BakedSprite sprite = bake_frame(*texels.image, sheet.frames[job.frame], settings);
    if (++texels.frames_done == sheet.frames.size()) texels.image.reset();
    return sprite;
  };

  std::vector<BakedSprite> sprites(jobs.size());
  std::atomic<std::size_t> next = 0;
  const auto work = [&] {
    for (std::size_t i = next++; i < jobs.size(); i = next++) {
      try {
        show_progress(i, jobs.size());
        sprites[i] = run(jobs[i]);
      } catch (...) {
        jobs[i].error = std::current_exception();
        next = jobs.size();
      }
    }
  };
  std::vector<std::future<void>> workers(std::max(1U, std::thread::hardware_concurrency()));
  for (std::future<void>& worker : workers) worker = std::async(work);
  for (std::future<void>& worker : workers) worker.get();
  show_progress(jobs.size(), jobs.size());
  // Jobs start in order, so every one before a failure has run.
  for (const Job& job : jobs) {
    if (job.error) std::rethrow_exception(job.error);
  }
  return sprites;
}

}  // namespace graze::cli
