#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace sortes::cli {

/// Both ends included. A single number is a range with `single` set.
struct IntegerRange {
  std::int64_t first = 0;
  std::int64_t last = 0;
  bool single = true;
};

/// What was typed, by `Option::name`. A value of the wrong form is a Diagnostic naming the option.
class Arguments {
 public:
  using Groups = std::vector<std::vector<std::string>>;

  /// Records one use of an option.
  void add(const std::string& name, std::vector<std::string> values);

  bool has(const std::string& name) const { return uses_.contains(name); }
  std::string text(const std::string& name, std::string fallback = "") const;
  /// The values of all its uses together.
  std::vector<std::string> texts(const std::string& name) const;
  /// The values of each use.
  Groups groups(const std::string& name) const;

  std::int64_t integer(const std::string& name) const;
  std::int64_t integer(const std::string& name, std::int64_t fallback) const;
  /// "4" or "1..12".
  IntegerRange range(const std::string& name) const;
  /// "2,5,3" or "2 5 3".
  std::vector<std::int64_t> integers(const std::string& name) const;
  /// "1.5", "90s", "10m" or "2h".
  double seconds(const std::string& name) const;
  /// "500M" or "2G"; a bare number is megabytes.
  std::int64_t bytes(const std::string& name) const;

 private:
  std::map<std::string, Groups> uses_;
};

}  // namespace sortes::cli
