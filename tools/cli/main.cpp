#include <graze/version.h>

#include <CLI/CLI.hpp>
#include <charconv>
#include <exception>
#include <iostream>
#include <new>
#include <string>
#include <variant>
#include <vector>

#include "cli/bake/command.hpp"
#include "cli/command.hpp"
#include "cli/commands/commands.hpp"
#include "cli/io/error.hpp"

namespace graze::cli {
namespace {

constexpr int failure = 1;
constexpr int usage_error = 2;

std::vector<Command> all_commands() {
  return {collide_command(), compare_command(), bake_command(), info_command()};
}

/// Registers one argument with the parser.
struct Binder {
  CLI::App& app;
  const Argument& argument;

  CLI::Option* operator()(bool* flag) const {
    return app.add_flag_callback(
        argument.name, [flag] { *flag = true; }, argument.help);
  }
  CLI::Option* operator()(std::optional<std::string>* text) const {
    return option([text](const CLI::results_t& given) {
      *text = given.back();
      return true;
    });
  }
  CLI::Option* operator()(std::vector<std::string>* texts) const {
    const auto store = [texts](const CLI::results_t& given) {
      *texts = given;
      return true;
    };
    return option(store)->expected(1, -1)->allow_extra_args();
  }
  // CLI11's own conversion reads "010" as octal and lets "-1" wrap around.
  CLI::Option* operator()(Integer integer) const {
    return option([integer, name = argument.name](const CLI::results_t& given) {
      const std::string& text = given.back();
      const char* const end = text.data() + text.size();
      std::uint64_t value = 0;
      const auto [stop, problem] = std::from_chars(text.data(), end, value);
      if (problem != std::errc{} || stop != end || value < integer.min || value > integer.max) {
        throw CLI::ValidationError(name, "expected a whole number from " +
                                             std::to_string(integer.min) + " to " +
                                             std::to_string(integer.max) + ", not '" + text + "'");
      }
      *integer.value = value;
      return true;
    });
  }

  CLI::Option* option(const CLI::callback_t& store) const {
    return app.add_option(argument.name, store, argument.help)->type_name(argument.value_name);
  }
};

int parse_and_run(int argc, char** argv) {
  CLI::App app("SIMD batch collision for 2D games", "graze");
  app.set_version_flag("--version", std::string("graze ") + graze_version());
  app.require_subcommand(0, 1);
  const std::vector<Command> commands = all_commands();
  for (const Command& command : commands) {
    CLI::App& parser = *app.add_subcommand(command.name, command.summary);
    for (const Argument& argument : command.arguments) {
      std::visit(Binder{parser, argument}, argument.target)->required(argument.required);
    }
  }

  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& help_or_version) {
    return app.exit(help_or_version);
  } catch (const CLI::ParseError& error) {
    report_error(std::string(error.what()) + " (see --help)");
    return usage_error;
  }
  for (const Command& command : commands) {
    if (app.got_subcommand(command.name)) return command.run();
  }
  std::cerr << app.help();
  return usage_error;
}

}  // namespace
}  // namespace graze::cli

int main(int argc, char** argv) {
  using graze::cli::report_error;
  try {
    const int status = graze::cli::parse_and_run(argc, argv);
    if (std::cout.flush()) return status;
    report_error("cannot write to standard output");
  } catch (const std::bad_alloc&) {
    report_error("out of memory");
  } catch (const std::exception& error) {
    report_error(error.what());
  }
  return graze::cli::failure;
}
