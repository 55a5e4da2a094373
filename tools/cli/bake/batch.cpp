#include "cli/bake/batch.hpp"

#include <algorithm>
#include <atomic>
#include <exception>
#include <iostream>
#include <mutex>
#include <optional>
#include <string>
#include <system_error>
#include <thread>

#include "cli/bake/png.hpp"

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace graze::cli {
namespace {

class ProgressBar {
 public:
  explicit ProgressBar(std::size_t total) : total_(total) { draw(); }
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar() {
    if (visible_) std::cerr << '\r' + std::string(drawn_, ' ') + '\r';
  }

  void advance() {
    const std::lock_guard lock(mutex_);
    ++done_;
    draw();
  }

 private:
  void draw() {
    if (!visible_) return;
    constexpr std::size_t width = 30;
    const std::size_t filled = width * done_ / total_;
    const std::string line = "baking [" + std::string(filled, '#') +
                             std::string(width - filled, '.') + "] " + std::to_string(done_) + "/" +
                             std::to_string(total_);
    drawn_ = line.size();
    std::cerr << '\r' + line;
  }

#ifdef _WIN32
  bool visible_ = _isatty(2) != 0;
#else
  bool visible_ = isatty(STDERR_FILENO) != 0;
#endif
  std::mutex mutex_;
  std::size_t total_;
  std::size_t done_ = 0;
  std::size_t drawn_ = 0;
};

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

template <class Work>
void on_all_cores(std::size_t most_threads, Work work) {
  const auto count = std::min<std::size_t>(std::thread::hardware_concurrency(), most_threads);
  std::vector<std::thread> others;
  others.reserve(count);
  try {
    while (others.size() + 1 < count) others.emplace_back(work);
  } catch (const std::system_error&) {
    // The threads that did start do all the work.
  }
  work();
  for (std::thread& thread : others) thread.join();
}

}  // namespace

std::vector<BakedSprite> bake_sheets(const std::vector<Sheet>& sheets,
                                     const BakeSettings& settings) {
  std::vector<Job> jobs;
  for (std::size_t i = 0; i < sheets.size(); ++i) {
    for (std::size_t j = 0; j < sheets[i].frames.size(); ++j) jobs.push_back({i, j});
  }
  if (jobs.empty()) return {};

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
  ProgressBar progress(jobs.size());
  on_all_cores(jobs.size(), [&] {
    for (std::size_t i = next++; i < jobs.size(); i = next++) {
      try {
        sprites[i] = run(jobs[i]);
        progress.advance();
      } catch (...) {
        jobs[i].error = std::current_exception();
        next = jobs.size();
      }
    }
  });
  // Jobs start in order, so every one before a failure has run.
  for (const Job& job : jobs) {
    if (job.error) std::rethrow_exception(job.error);
  }
  return sprites;
}

}  // namespace graze::cli
