#include <algorithm>
#include <sstream>

#include "cli/io/files.hpp"
#include "report/measures.hpp"
#include "report/report.hpp"

namespace graze::report {

namespace {

constexpr int chart_width = 760;
constexpr int bars_left = 100;
constexpr int longest_bar = 510;
constexpr int bar_pitch = 15;

struct Bar {
  std::string contender;
  double milliseconds;
  const char* colour;
};

std::vector<Bar> bars_of(const Run& run, const Result& scene) {
  std::vector<Bar> bars;
  const auto add = [&](const std::string& label, Figure time, const char* colour) {
    if (time) bars.push_back({label, *time / 1e6, colour});
  };
  const std::string backend = run.shown_backends().front();
  add("graze", default_time(scene, backend), "#0b62b0");
  add("graze, unsorted", graze_time(scene, backend), "#62aee8");
  if (const Result* same = run.find("specialist/" + scene.part(1) + "/100k")) {
    add("specialist's AVX2 grid", same->time("specialist avx2"), "#c25400");
  }
  add("general grid", scene.time("grid"), "#e69f00");
  add(scene.best_peer(), scene.time(scene.best_peer()), "#8a8f98");
  return bars;
}

void write_text(std::ostream& svg, int x, int y, const std::string& text, const char* style = "") {
  svg << "<text x='" << x << "' y='" << y << "'" << style << '>' << cli::xml_escaped(text)
      << "</text>\n";
}

}  // namespace

std::string pairs_chart(const Run& run) {
  const std::vector<const Result*> scenes = run.matching("pairs/.*/100k");
  double slowest = 1e-9;
  for (const Result* scene : scenes) {
    for (const Bar& bar : bars_of(run, *scene)) slowest = std::max(slowest, bar.milliseconds);
  }

  std::ostringstream body;
  write_text(body, 12, 24, "All pairs among 100,000 moving shapes",
             " font-size='16' font-weight='bold'");
  write_text(body, 12, 42,
             "Milliseconds per frame on one core. Grey is the fastest packaged library. Only the "
             "first bar is sorted.");
  int y = 58;
  for (const Result* scene : scenes) {
    const std::vector<Bar> bars = bars_of(run, *scene);
    write_text(body, bars_left - 8, y + static_cast<int>(bars.size()) * bar_pitch / 2 + 3,
               scene->part(1), " text-anchor='end' font-weight='bold'");
    for (const Bar& bar : bars) {
      const int length = std::max(1, static_cast<int>(bar.milliseconds / slowest * longest_bar));
      body << "<rect x='" << bars_left << "' y='" << y << "' width='" << length << "' height='"
           << bar_pitch - 2 << "' fill='" << bar.colour << "'/>\n";
      write_text(body, bars_left + length + 6, y + 11,
                 number(bar.milliseconds) + " " + bar.contender);
      y += bar_pitch;
    }
    y += 12;
  }

  std::ostringstream svg;
  svg << "<svg xmlns='http://www.w3.org/2000/svg' width='" << chart_width << "' height='" << y
      << "' viewBox='0 0 " << chart_width << ' ' << y
      << "' font-family='sans-serif' font-size='12'>\n"
      << "<rect width='100%' height='100%' fill='#fff'/>\n"
      << body.str() << "</svg>\n";
  return svg.str();
}

}  // namespace graze::report
