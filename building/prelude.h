// Starts each bundle: inline forms of the calls into mypyc's and librt's run-time code that rules make most often.
#include "__native__native.h"
#include "__native_internal__native.h"
#include "vecs/librt_vecs.h"

#if defined(__clang__)
#define UNOPTIMISED __attribute__((optnone, noinline))
#elif defined(__GNUC__)
#define UNOPTIMISED __attribute__((optimize("O0")))
#else
#define UNOPTIMISED
#endif

#ifdef __GNUC__
__attribute__((cold)) __typeof__(CPy_AddTraceback) CPy_AddTraceback;
__attribute__((cold)) __typeof__(CPy_AttributeError) CPy_AttributeError;
#define ALWAYS_INLINE inline __attribute__((always_inline))
// Each is one instruction, for which Python has no operator.
#define CPyDef_squares___lowest(squares) ((int64_t)__builtin_ctzll((squares) | 1ULL << 63))
#define CPyDef_sets___lowest(word) CPyDef_squares___lowest((uint64_t)(word))
#define CPyDef_sets___bit(member) ((int64_t)(1ULL << ((member) & 63)))
#else
#define ALWAYS_INLINE __forceinline
#endif

#define appended(vector, item) \
    (likely((vector).items && (vector).len < Py_SIZE(VEC_I64_BUF(vector))) \
        ? ((vector).items[(vector).len] = (item), (VecI64){(vector).len + 1, (vector).items}) \
        : VecI64Api.append(vector, item))
#define CPyFloat_FromTagged(x) \
    (likely(CPyTagged_CheckShort(x)) ? (double)CPyTagged_ShortAsSsize_t(x) : (CPyFloat_FromTagged)(x))
#define CPyTagged_FromFloat(x) \
    (likely((x) < 1e9 && (x) > -1e9) ? (CPyTagged)(Py_ssize_t)(x) << 1 : (CPyTagged_FromFloat)(x))
#define CPyFloat_Sqrt(x) (likely((x) >= 0) ? sqrt(x) : (CPyFloat_Sqrt)(x))

