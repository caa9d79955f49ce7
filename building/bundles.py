"""Putting mypyc's C into a few large files that compile quickly and run quickly, with any compiler.

A hundred small files would each read the same long headers again. Link-time optimisation would inline across them, but
it is slow and not every compiler here has it, so each bundle gets its own copy of the small functions that it calls.
"""

import re
from pathlib import Path

_BUNDLES = 12
#: In lines of C, counting what it inlines in turn.
_LONGEST_INLINED = 220
#: In its own lines. A compiler overrates these, since most of the lines report errors.
_LONGEST_ALWAYS_INLINED = 110
_FUNCTION = re.compile(r"^(?P<type>\w[\w *]*?[ *])(?P<name>CPyDef_\w+)(?P<rest>\(.*\) \{\n(?:.*\n)*?\})$", re.MULTILINE)
_CALL = re.compile(r"\bCPyDef_\w+(?=\()")
#: Nothing is gained by inlining a function that works on Python's objects.
_SLOW = re.compile(r"CPY_GET_METHOD|\bC?Py(Object|List|Dict|Set|Tuple|Unicode|Str|Long|Number|Sequence)_")
#: What sets modules up, and what Python calls through. It is a third of the C, and optimising it gains nothing.
_RUNS_RARELY = re.compile(
    r"^(char CPyDef_\w+__top_level__|int CPyExec_\w+|PyObject \*CPyPy_\w+|static .*\n\w+_[gs]et_\w+)\(.*\)\s*\{",
    re.MULTILINE,
)
_PRELUDE = Path(__file__).with_name("prelude.h").read_text(encoding="utf-8")
#: The functions for which the prelude has something better.
_REPLACED = set(re.findall(r"#define (CPyDef_\w+)", _PRELUDE))


def bundled(modules: list[str]) -> list[str]:
    small = _small_functions(modules)
    share, bundles, written = sum(map(len, modules)) / _BUNDLES, [""] * _BUNDLES, 0
    for module in modules:
        bundles[int(written / share)] += module + "\n"
        written += len(module)
    return [_tuned(bundle, small) for bundle in bundles if bundle]


def _small_functions(modules: list[str]) -> dict[str, re.Match[str]]:
    """Those that call only others of their kind. Each comes after all that it calls."""
    waiting = [found for module in modules for found in _FUNCTION.finditer(module) if not _SLOW.search(found["rest"])]
    waiting = [one for one in waiting if one["name"] not in _REPLACED]
    small: dict[str, re.Match[str]] = {}
    lengths: dict[str, int] = {}
    while ready := [one for one in waiting if _called_by(one) <= small.keys()]:
        waiting = [one for one in waiting if one not in ready]
        for one in ready:
            length = one["rest"].count("\n") + sum(lengths[called] // 2 for called in _called_by(one))
            if length <= _LONGEST_INLINED:
                small[one["name"]], lengths[one["name"]] = one, length
    return small


def _called_by(function: re.Match[str]) -> set[str]:
    return set(_CALL.findall(function["rest"])) - _REPLACED


def _tuned(bundle: str, small: dict[str, re.Match[str]]) -> str:
    needed = set(_CALL.findall(bundle))
    for name in reversed(small):
        needed.update(_CALL.findall(small[name]["rest"]) if name in needed else ())
    copies = [_copy_of(one) for name, one in small.items() if name in needed]
    # The brackets keep a function's own definition from the macro.
    bundle = _FUNCTION.sub(
        lambda one: (
            "{type}({name}){rest}".format_map(one) if one["name"] in small or one["name"] in _REPLACED else one[0]
        ),
        bundle,
    )
    bundle = _RUNS_RARELY.sub(r"UNOPTIMISED \g<0>", bundle)
    return _PRELUDE + "".join([*copies, bundle]).replace("VecI64Api.append(", "appended(")


def _copy_of(function: re.Match[str]) -> str:
    kind, name, rest = function.groups()
    inline = "ALWAYS_INLINE" if rest.count("\n") <= _LONGEST_ALWAYS_INLINED else "inline"
    copy = f"static {inline} {kind}inlined_{name}{rest}"
    return f"{copy}\n#define {name}(...) inlined_{name}(__VA_ARGS__)\n"
