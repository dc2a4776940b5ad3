#include "client/gui/language/plural_rule.hpp"

#include <charconv>

#include <pacman/input_error.hpp>

namespace pacman::gui {
namespace {

using Number = std::uint64_t;

// It also bounds the depth of the recursion.
constexpr std::size_t longest_rule = 512;

struct Operator {
  std::string_view sign;
  int precedence;
  Number (*apply)(Number, Number);
};

// "<=" comes before "<", which begins it.
constexpr Operator operators[] = {
    {"||", 1, [](Number a, Number b) -> Number { return a != 0 || b != 0; }},
    {"&&", 2, [](Number a, Number b) -> Number { return a != 0 && b != 0; }},
    {"==", 3, [](Number a, Number b) -> Number { return a == b; }},
    {"!=", 3, [](Number a, Number b) -> Number { return a != b; }},
    {"<=", 4, [](Number a, Number b) -> Number { return a <= b; }},
    {">=", 4, [](Number a, Number b) -> Number { return a >= b; }},
    {"<", 4, [](Number a, Number b) -> Number { return a < b; }},
    {">", 4, [](Number a, Number b) -> Number { return a > b; }},
    {"+", 5, [](Number a, Number b) { return a + b; }},
    {"-", 5, [](Number a, Number b) { return a - b; }},
    {"*", 6, [](Number a, Number b) { return a * b; }},
    {"/", 6, [](Number a, Number b) { return b != 0 ? a / b : 0; }},
    {"%", 6, [](Number a, Number b) { return b != 0 ? a % b : 0; }}};

// Evaluates as it reads, and reads both sides of every branch.
class Evaluator {
 public:
  Evaluator(std::string_view rule, Number n) : rest_(rule), n_(n) {}

  Number whole() {
    require(rest_.size() <= longest_rule);
    const Number value = conditional();
    require(take("") && rest_.empty());
    return value;
  }

 private:
  static void require(bool holds) {
    if (!holds) throw InputError("the plural rule is not an expression in n");
  }

  bool take(std::string_view sign) {
    while (rest_.starts_with(' ')) rest_.remove_prefix(1);
    if (!rest_.starts_with(sign)) return false;
    rest_.remove_prefix(sign.size());
    return true;
  }

  Number conditional() {
    const Number condition = binary(1);
    if (!take("?")) return condition;
    const Number yes = conditional();
    require(take(":"));
    const Number no = conditional();
    return condition != 0 ? yes : no;
  }

  const Operator* take_operator(int least_precedence) {
    for (const Operator& each : operators) {
      if (each.precedence >= least_precedence && take(each.sign)) return &each;
    }
    return nullptr;
  }

  Number binary(int least_precedence) {
    Number value = operand();
    while (const Operator* next = take_operator(least_precedence))
      value = next->apply(value, binary(next->precedence + 1));
    return value;
  }

  Number operand() {
    if (take("n")) return n_;
    if (take("!")) return operand() == 0;
    Number value = 0;
    if (take("(")) {
      value = conditional();
      require(take(")"));
      return value;
    }
    const auto [end, error] = std::from_chars(rest_.data(), rest_.data() + rest_.size(), value);
    require(error == std::errc());
    rest_.remove_prefix(end - rest_.data());
    return value;
  }

  std::string_view rest_;
  Number n_;
};

}  // namespace

std::uint64_t plural_form(std::string_view rule, std::uint64_t n) {
  return Evaluator(rule, n).whole();
}

}  // namespace pacman::gui
