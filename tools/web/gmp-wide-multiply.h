/* Goes before GMP's longlong.h. Limbs have 32 bits in WebAssembly, and GMP's portable code builds
   their product from four 16-bit ones, although the machine has a 64-bit multiply and divide. */
#define umul_ppmm(high, low, a, b)                                            \
  do {                                                                        \
    unsigned long long wide_ = (unsigned long long)(UWtype)(a) * (UWtype)(b); \
    (high) = (UWtype)(wide_ >> 32);                                           \
    (low) = (UWtype)wide_;                                                    \
  } while (0)

#define udiv_qrnnd(quotient, remainder, high, low, divisor)                  \
  do {                                                                       \
    unsigned long long wide_ = ((unsigned long long)(high) << 32) | (low);   \
    UWtype divisor_ = (divisor);                                             \
    UWtype quotient_ = (UWtype)(wide_ / divisor_);                           \
    (remainder) = (UWtype)wide_ - quotient_ * divisor_;                      \
    (quotient) = quotient_;                                                  \
  } while (0)

#define count_leading_zeros(count, x) ((count) = __builtin_clz(x))
#define count_trailing_zeros(count, x) ((count) = __builtin_ctz(x))
