#pragma once

#include "dice/table/pool.hpp"
#include "exact/kernels.hpp"

namespace sortes::dice {

/// The sum of the scores of the dice that the pool keeps. Without `score`, a die scores its face.
Distribution sum_kept(const TablePool& pool, const FaceFunction& score, const PoolContext& context);

}  // namespace sortes::dice
