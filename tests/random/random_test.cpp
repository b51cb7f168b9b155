#include <gtest/gtest.h>

#include <limits>

#include "base/diagnostic.hpp"
#include "random/shuffle.hpp"
#include "random/stream.hpp"
#include "tests/random/chi_square.hpp"
#include "tests/random/every_choice.hpp"

namespace sortes::random {
namespace {

using testing::all_equal;
using testing::exact_chances;
using testing::passes_chi_square;

/// A source narrowed to one value of so many bytes. It notes a request for more, which is a
/// rejection, and then gives zeros so that the sampler stops.
struct Narrowed {
  std::uint32_t value;
  int bytes;
  bool rejected = false;

  std::uint8_t byte() {
    rejected = bytes == 0;
    return rejected ? 0 : static_cast<std::uint8_t>(value >> (8 * --bytes));
  }
};

const auto kFairSampler = [](auto& source, std::uint64_t max) {
  return uniform_up_to(source, max);
};
const auto kRemainderSampler = [](auto& source, std::uint64_t max) {
  return source.byte() % (max + 1);
};

template <class Sampler>
bool is_uniform_over_every_value(Sampler sampler, std::uint64_t max, int bytes) {
  std::map<std::uint64_t, int> counts;
  for (std::uint32_t value = 0; value < 1U << (8 * bytes); ++value) {
    Narrowed source{value, bytes};
    const std::uint64_t result = sampler(source, max);
    if (!source.rejected) ++counts[result];
  }
  return counts.size() == max + 1 && counts.rbegin()->first == max && all_equal(counts);
}

const auto kFairShuffle = [](std::string items, auto& source) {
  shuffle(items, source);
  return items;
};
const auto kNaiveShuffle = [](std::string items, auto& source) {
  for (char& item : items) std::swap(item, items[source.below(items.size())]);
  return items;
};

TEST(Uniform, EveryValueOfANarrowedSourceGivesEqualCounts) {
  for (std::uint64_t max = 1; max < 256; ++max) {
    EXPECT_TRUE(is_uniform_over_every_value(kFairSampler, max, 1)) << max;
  }
  for (const std::uint64_t max : {256, 999, 32768, 65535}) {
    EXPECT_TRUE(is_uniform_over_every_value(kFairSampler, max, 2)) << max;
  }
}

TEST(Uniform, ThatTestFailsForARemainder) {
  EXPECT_FALSE(is_uniform_over_every_value(kRemainderSampler, 5, 1));
  EXPECT_FALSE(is_uniform_over_every_value(kRemainderSampler, 29, 1));
}

TEST(Uniform, ChiSquarePassesAndFailsForARemainder) {
  Stream stream(Seed::parse("1"));
  EXPECT_TRUE(passes_chi_square(30, 1000, [&] { return kFairSampler(stream, 29); }));
  EXPECT_FALSE(passes_chi_square(30, 1000, [&] { return kRemainderSampler(stream, 29); }));
}

// A remainder would give the lowest third of these ranges twice its share.
TEST(Uniform, HugeRangesAreEven) {
  Stream stream(Seed::parse("2"));
  EXPECT_TRUE(
      passes_chi_square(3, 3000, [&] { return stream.below(std::uint64_t{3} << 62) >> 62; }));
  EXPECT_TRUE(
      passes_chi_square(3, 3000, [&] { return stream.below_big(Integer(3) << 198) >> 198; }));
}

TEST(Uniform, ABigBoundTakesTheSameSteps) {
  Stream small(Seed::parse("3"));
  Stream big(Seed::parse("3"));
  for (int bits = 0; bits < 64; ++bits) {
    for (const std::uint64_t bound : {std::uint64_t{1} << bits, (std::uint64_t{1} << bits) + 1}) {
      EXPECT_EQ(Integer(small.below(bound)), big.below_big(bound)) << bound;
    }
  }
}

TEST(Shuffle, AllOrdersOfFourAreEquallyLikely) {
  const auto chances = exact_chances([](auto& source) { return kFairShuffle("ABCD", source); });
  EXPECT_EQ(chances.size(), 24U);
  EXPECT_TRUE(all_equal(chances));
  EXPECT_FALSE(
      all_equal(exact_chances([](auto& source) { return kNaiveShuffle("ABCD", source); })));
}

TEST(Shuffle, ChiSquarePassesAndFailsForTheNaiveOne) {
  Stream stream(Seed::parse("4"));
  EXPECT_TRUE(passes_chi_square(120, 100, [&] { return kFairShuffle("ABCDE", stream); }));
  EXPECT_FALSE(passes_chi_square(120, 100, [&] { return kNaiveShuffle("ABCDE", stream); }));
}

TEST(Shuffle, EverySampleIsEquallyLikely) {
  const auto chances = exact_chances([](auto& source) {
    std::vector<int> items = {1, 2, 3, 4, 5};
    return sample(items, 3, source);
  });
  EXPECT_EQ(chances.size(), 5U * 4 * 3);
  EXPECT_TRUE(all_equal(chances));
}

// The values are those of docs/receipts.md, from sha256sum and the Python verifier.
TEST(Stream, MatchesTheTestVectors) {
  Stream stream(Seed{});
  for (const char* block : {"2c34ce1df23b838c5abf2a7f6437cca3d3067ed509ff25f11df6b11b582b51eb",
                            "08e00266fff0aacc64974f22a53622a7dc458ac1b5fd446ae7c99a4a99a564e6"}) {
    Digest bytes{};
    for (std::uint8_t& byte : bytes) byte = stream.byte();
    EXPECT_EQ(to_hex(bytes), block);
  }
  EXPECT_EQ(Stream(Seed{}, 1).byte(), 0x08);
  EXPECT_EQ(Stream(Seed{}).below(1000), 52U);
  EXPECT_EQ(Stream(Seed{}).up_to(std::numeric_limits<std::uint64_t>::max()), 3185397464471143308U);
  EXPECT_EQ(Stream(Seed{}).below_big(pow(Integer(10), 30)).to_string(),
            "967080350817751102955197202276");
}

TEST(Seed, ReadsWholeSeedsAndShortNumbers) {
  EXPECT_EQ(Seed::parse("aB").hex(), std::string(62, '0') + "ab");
  EXPECT_EQ(Seed::parse(std::string(32, 'f')).hex(), std::string(32, '0') + std::string(32, 'f'));
  const Seed fresh = Seed::fresh();
  EXPECT_EQ(Seed::parse(fresh.hex()), fresh);
  EXPECT_NE(Seed::fresh(), fresh);
  for (const std::string& bad : {std::string(), std::string("0x1"), std::string(33, 'f'),
                                 std::string(63, 'f'), std::string(65, 'f')}) {
    EXPECT_THROW(Seed::parse(bad), Diagnostic) << bad;
  }
}

}  // namespace
}  // namespace sortes::random
