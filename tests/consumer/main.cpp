#include <iostream>
#include <sortes/sortes.hpp>

int main() {
  const sortes::Die ability("4d6kh3");
  std::cout << *ability.at_least(18).fraction << '\n';

  const auto draw = sortes::pick({"Ada", "Bruno", "Cleo"});
  std::cout << std::boolalpha << sortes::verify(draw.receipt).valid << '\n';

  std::cout << sortes::locker_odds({.boxes = 100}).cycle.p << '\n';

  try {
    sortes::evaluate("output 2 + X");
  } catch (const sortes::Error& error) {
    std::cout << "column " << error.message().column << '\n';
  }
}
