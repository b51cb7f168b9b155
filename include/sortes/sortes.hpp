#pragma once

// The whole public interface of sortes.

#include "sortes/common.hpp"
#include "sortes/dice.hpp"
#include "sortes/draws.hpp"
#include "sortes/lockers.hpp"
#include "sortes/request.hpp"
