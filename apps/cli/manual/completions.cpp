#include <fmt/format.h>

#include <algorithm>

#include "cli/manual/manual.hpp"
#include "cli/manual/outline.hpp"

namespace sortes::cli {
namespace {

std::string joined(const std::vector<std::string>& words, std::string_view separator = " ") {
  return fmt::format("{}", fmt::join(words, separator));
}

/// With a backslash before each of the `special` characters.
std::string escaped(std::string_view text, std::string_view special) {
  std::string result;
  for (const char c : text) {
    if (special.find(c) != std::string_view::npos) result += '\\';
    result += c;
  }
  return result;
}

/// As one word, in the only form that all three shells read alike.
std::string in_quotes(std::string_view text) {
  std::string result = "'";
  for (const char c : text) {
    result += c == '\'' || c == '\\' ? std::string{'\'', '\\', c, '\''} : std::string{c};
  }
  return result + "'";
}

/// The paths of all the commands below the root, quoted.
std::vector<std::string> command_paths(const Command& root) {
  std::vector<std::string> paths;
  for (const OutlineEntry& entry : outline(root)) {
    if (&entry.command != &root) paths.push_back(in_quotes(entry.path));
  }
  return paths;
}

constexpr const char* kBashScript = R"script(# Completions for sortes.
_sortes() {{
  local current=$2 previous=$3 command=sortes word words='' options='' files=''
  [[ $previous == = ]] && previous=${{COMP_WORDS[COMP_CWORD - 2]}}
  for word in "${{COMP_WORDS[@]:1:COMP_CWORD-1}}"; do
    case "$command $word" in
      {paths}) command+=" $word" ;;
      *) break ;;
    esac
  done
  case $command:$previous in
{cases}  esac
  [[ $current == -* ]] && words=$options
  [[ -n $files ]] && compopt -o default
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}}
complete -F _sortes sortes
)script";

std::string bash_case(const std::vector<std::string>& patterns,
                      const std::vector<std::string>& words,
                      const std::vector<std::string>& options, bool files) {
  return fmt::format("    {}) words={} options={} files={} ;;\n", joined(patterns, " | "),
                     in_quotes(joined(words)), in_quotes(joined(options)), files ? "yes" : "''");
}

/// What may follow each option that takes a value, and then what may follow anything else.
std::string bash_cases(const OutlineEntry& entry) {
  std::string cases;
  std::vector<std::string> words;
  std::vector<std::string> options;
  bool files = false;
  for (const Option& option : entry.options) {
    std::vector<std::string> patterns;
    for (const std::string& spelling : spellings(option)) {
      options.push_back(spelling);
      patterns.push_back(in_quotes(entry.path + ":" + spelling));
    }
    if (is_positional(option)) {
      words.insert(words.end(), option.choices.begin(), option.choices.end());
      files |= takes_file(option);
    } else if (option.takes != Takes::kNothing) {
      cases += bash_case(patterns, option.choices, {}, takes_file(option));
    }
  }
  for (const Command& subcommand : entry.command.subcommands) words.push_back(subcommand.name);
  return cases + bash_case({in_quotes(entry.path + ":") + "*"}, words, options, files);
}

std::string zsh_function(std::string path) {
  std::replace(path.begin(), path.end(), ' ', '_');
  return "_" + path;
}

std::string zsh_action(const Option& option) {
  if (takes_file(option)) return "_files";
  if (!option.choices.empty()) return "(" + joined(option.choices) + ")";
  // Free text must stand back when an option is being typed.
  return is_positional(option) ? "_guard \"^-*\" " + option.placeholder : " ";
}

/// The option in the notation of `_arguments`.
std::vector<std::string> zsh_specifications(const Option& option) {
  const std::string value = ":" + option.placeholder + ":" + zsh_action(option);
  const std::string repeats = option.takes == Takes::kMany ? "*" : "";
  if (is_positional(option)) return {repeats + value};
  const bool has_value = option.takes != Takes::kNothing;
  std::vector<std::string> specifications;
  for (const std::string& spelling : spellings(option)) {
    specifications.push_back(fmt::format("{}{}{}[{}]{}", repeats, spelling,
                                         has_value && spelling.starts_with("--") ? "=" : "",
                                         escaped(option.help, "[]:\\"), has_value ? value : ""));
  }
  return specifications;
}

constexpr const char* kZshGroup = R"script(  local -a subcommands=({subcommands}
  )
  local context state state_descr line
  local -A opt_args
  _arguments{options} \
    ': :{{_describe command subcommands}}' '*:: :->rest' && return
  [[ $state == rest ]] && (( $+functions[{function}_$words[1]] )) && {function}_$words[1]
)script";

std::string zsh_body(const OutlineEntry& entry) {
  std::string options;
  for (const Option& option : entry.options) {
    for (const std::string& specification : zsh_specifications(option)) {
      options += " \\\n    " + in_quotes(specification);
    }
  }
  if (entry.command.run != nullptr) return "  _arguments -S" + options + "\n";
  std::string subcommands;
  for (const Command& subcommand : entry.command.subcommands) {
    subcommands += "\n    " + in_quotes(subcommand.name + ":" + subcommand.summary);
  }
  return fmt::format(fmt::runtime(kZshGroup), fmt::arg("subcommands", subcommands),
                     fmt::arg("options", options), fmt::arg("function", zsh_function(entry.path)));
}

constexpr const char* kFishPreamble = R"script(# Completions for sortes.
function __sortes_is
    set -l command sortes
    for word in (commandline -opc)[2..-1]
        contains -- "$command $word" {paths}; or break
        set command "$command $word"
    end
    test "$command" = "$argv"
end
complete -c sortes -f
)script";

/// The option as arguments of `complete`.
std::string fish_arguments(const Option& option) {
  std::string text;
  for (const std::string& spelling : spellings(option)) {
    text += spelling.starts_with("--") ? " -l " + spelling.substr(2) : " -s " + spelling.substr(1);
  }
  if (!is_positional(option) && option.takes != Takes::kNothing) text += " -r";
  text += takes_file(option) ? " -F" : " -f";
  if (!option.choices.empty()) text += " -a " + in_quotes(joined(option.choices));
  return text + " -d " + in_quotes(option.help);
}

}  // namespace

std::string bash_completions(const Command& root) {
  std::string cases;
  for (const OutlineEntry& entry : outline(root)) cases += bash_cases(entry);
  return fmt::format(fmt::runtime(kBashScript),
                     fmt::arg("paths", joined(command_paths(root), " | ")),
                     fmt::arg("cases", cases));
}

std::string zsh_completions(const Command& root) {
  std::string script = "#compdef sortes\n";
  for (const OutlineEntry& entry : outline(root)) {
    script += "\n" + zsh_function(entry.path) + "() {\n" + zsh_body(entry) + "}\n";
  }
  // The file is either loaded from $fpath, in the midst of a completion, or sourced.
  return script +
         "\nif [[ $funcstack[1] == _sortes ]]; then _sortes \"$@\"; else compdef _sortes sortes; "
         "fi\n";
}

std::string fish_completions(const Command& root) {
  std::string script =
      fmt::format(fmt::runtime(kFishPreamble), fmt::arg("paths", joined(command_paths(root))));
  for (const OutlineEntry& entry : outline(root)) {
    const std::string start = "complete -c sortes -n " + in_quotes("__sortes_is " + entry.path);
    for (const Command& subcommand : entry.command.subcommands) {
      script += start + " -a " + subcommand.name + " -d " + in_quotes(subcommand.summary) + "\n";
    }
    for (const Option& option : entry.options) script += start + fish_arguments(option) + "\n";
  }
  return script;
}

}  // namespace sortes::cli
