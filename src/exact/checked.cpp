#include "exact/checked.hpp"

#include "base/diagnostic.hpp"

namespace sortes {

void throw_value_limit() {
  throw over_limit("value_limit", tr("A value here is beyond the limit of 64 bits (about 9.2e18)."))
      .hint(tr("Use smaller numbers, or divide before you multiply."));
}

}  // namespace sortes
