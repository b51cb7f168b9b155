#include <algorithm>

#include "api/draws/fields.hpp"
#include "api/draws/handlers.hpp"
#include "api/draws/methods.hpp"
#include "api/draws/receipt.hpp"
#include "base/utf8.hpp"
#include "draw/lists/clean.hpp"
#include "draw/witness.hpp"

namespace sortes::api::draws {
namespace {

/// Bytes of a value that a message quotes: a long name, or a die.
constexpr std::size_t kQuotedBytes = 120;

struct Difference {
  std::string field;
  Text message;
};
using Differences = std::vector<Difference>;

std::string quoted(const Json& value) {
  std::string text = write_json(value);
  if (text.size() <= kQuotedBytes) return text;
  return text.substr(0, character_start(text, kQuotedBytes)) + "…";
}

/// Describes the first place where two unequal values differ, such as "result 2.3".
Text first_difference(const std::string& field, const std::string& place, const Json& claimed,
                      const Json& replayed) {
  const std::string where = place.empty() ? field : field + " " + place;
  if (!claimed.is_array() || !replayed.is_array()) {
    return tr("At %1 the receipt has %2, but the replay gives %3.", where, quoted(claimed),
              quoted(replayed));
  }
  for (std::size_t index = 0; index < std::min(claimed.size(), replayed.size()); ++index) {
    if (claimed[index] != replayed[index]) {
      const std::string inner = (place.empty() ? "#" : place + ".") + std::to_string(index + 1);
      return first_difference(field, inner, claimed[index], replayed[index]);
    }
  }
  return tr("At %1 the receipt has %2 %{2:item|items}, but the replay gives %3.", where,
            claimed.size(), replayed.size());
}

void check_replay(const Request& receipt, const Method& method, Budget& budget,
                  Differences& differences) {
  const random::Seed seed = random::Seed::parse(receipt.text("seed"));
  if (receipt.text("seed").size() != seed.hex().size()) {
    differences.push_back({"seed", tr("A full seed has 64 hex digits, but this one has %1.",
                                      receipt.text("seed").size())});
  }
  Outcome outcome;
  try {
    outcome = method.replay(receipt.field("request"), seed, budget);
  } catch (const Diagnostic& fault) {
    if (fault.failure() == Failure::kOverLimit && fault.code() != "split_not_found") throw;
    differences.push_back(
        {"request", tr("The request cannot be replayed. %1", fault.details().message)});
    return;
  }
  const Json missing;
  for (const auto& item : outcome.recorded.items()) {
    const auto found = receipt.json().find(item.key());
    const Json& claimed = found == receipt.json().end() ? missing : *found;
    if (claimed != item.value()) {
      differences.push_back({item.key(), first_difference(item.key(), "", claimed, item.value())});
    }
  }
}

bool is_reduced(const std::string& entropy, const std::string& form) {
  try {
    return draw::EntropyForm::parse(form).reduce(entropy) == entropy;
  } catch (const Diagnostic&) {
    return false;
  }
}

void check_witness(const Request& receipt, const Method& method, Differences& differences) {
  const Request witness = receipt.object("witness");
  const std::string fingerprint = witness.text("fingerprint");
  const std::string form = witness.text("entropy_form");
  const std::string entropy = witness.text("entropy");
  if (fingerprint != fingerprint_of(method.name, receipt.field("request"), form)) {
    differences.push_back(
        {"fingerprint", tr("The list or the rules are not those that the fingerprint fixed.")});
  }
  if (!is_reduced(entropy, form)) {
    differences.push_back(
        {"entropy", tr("The public input is not in the one spelling that its form allows.")});
  }
  if (draw::witnessed_seed(fingerprint, entropy) != random::Seed::parse(receipt.text("seed"))) {
    differences.push_back(
        {"seed", tr("The seed does not follow from the fingerprint and the public input.")});
  }
}

void check_announced(const Request& receipt, const std::string& typed, Differences& differences) {
  std::string announced = draw::fold(draw::clean(typed));
  std::erase(announced, ' ');
  if (announced.size() != 2 * sizeof(random::Digest) ||
      announced.find_first_not_of("0123456789abcdef") != std::string::npos) {
    throw bad_input("bad_fingerprint", tr("A fingerprint has 64 hex digits."));
  }
  if (!receipt.has("witness")) {
    differences.push_back(
        {"fingerprint", tr("This receipt is not of a witnessed draw, so it has no fingerprint.")});
  } else if (const std::string own = receipt.object("witness").text("fingerprint");
             own != announced) {
    differences.push_back(
        {"fingerprint", tr("The receipt's fingerprint is %1, not the one announced.", own)});
  }
}

std::vector<Text> what_it_proves(const Request& receipt) {
  std::vector<Text> sentences = {tr("This seed and these rules give this result.")};
  if (receipt.has("witness")) {
    const Request witness = receipt.object("witness");
    sentences.push_back(tr("The seed follows from the fingerprint %1 and the public input %2.",
                           witness.text("fingerprint"), witness.text("entropy")));
    sentences.push_back(
        tr("The draw was fair if that fingerprint, and no other, was announced before that input "
           "was known."));
  } else {
    sentences.push_back(
        tr("That does not show that it was the only draw made. A witnessed draw does."));
  }
  if (receipt.json().value("uniform", Json()) == false) {
    sentences.push_back(
        tr("The conditions are too tight for plain dealing, so a search found this split. It is "
           "valid, but not proven uniform."));
  }
  return sentences;
}

}  // namespace

Json answer_verify(const Request& request, Context& context) {
  const Json document = read_document(request.field("receipt"));
  require_receipt(document);
  const Request receipt(document);
  const Method& method = find_method(receipt.text("method"));
  Differences differences;
  if (request.has("fingerprint"))
    check_announced(receipt, request.text("fingerprint"), differences);
  if (receipt.has("witness")) check_witness(receipt, method, differences);
  check_replay(receipt, method, context.budget, differences);

  Json reply = {{"valid", differences.empty()},
                {"method", method.name},
                {"differences", Json::array()},
                {"proves", Json::array()}};
  reply["result"] = document["result"];
  if (receipt.has("witness")) reply["witness"] = document["witness"];
  for (const Difference& difference : differences) {
    reply["differences"].push_back(
        {{"field", difference.field}, {"message", context.say(difference.message)}});
  }
  if (differences.empty()) {
    for (const Text& sentence : what_it_proves(receipt))
      reply["proves"].push_back(context.say(sentence));
  }
  return reply;
}

}  // namespace sortes::api::draws
