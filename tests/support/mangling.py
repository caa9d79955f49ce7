"""Sound input, with something done to it."""

import copy

from hypothesis import strategies as st

AWKWARD = [
    *("", " ", "\0", "\ud800", "٣", "²", "-0", "1e999", "nan", "9" * 5000, "a" * 50_000, "../x.py", "[" * 3000),
    *("<script>", "{{ 1 }}", "=1+1", "1/0", "0..9", "1,1", "\r", '"', "-1", "true", "u1", "u0", "%"),
]
WORDS = st.sampled_from(AWKWARD) | st.text(max_size=6)
NUMBERS = st.sampled_from(
    [0, -1, 1, 2, 7, 99, 2**31, 2**63, -(2**63), 10**400, 0.001, 1e308, float("nan"), float("inf")]
)
VALUES = st.recursive(
    st.none() | st.booleans() | NUMBERS | WORDS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=2),
    max_leaves=4,
)


@st.composite
def mangled_text(draw, text):
    for _ in range(draw(st.integers(1, 3))):
        # What is drawn must not depend on the text, whose length can change between examples, as a counter in it grows.
        start = draw(st.integers(0, 9999)) * (len(text) + 1) // 10_000
        end = start + draw(st.sampled_from([0, 1, 2, 8, 60]))
        text = text[:start] + draw(WORDS | st.just(text[start:end] * 2)) + text[end:]
    return text


@st.composite
def mangled_data(draw, data):
    """One value somewhere inside it is replaced, dropped or repeated."""
    data = copy.deepcopy(data)
    holder = data
    while True:
        key = draw(st.sampled_from([*holder] if isinstance(holder, dict) else range(len(holder))))
        value = holder[key]
        if not (isinstance(value, dict | list) and value and draw(st.integers(0, 5))):
            break
        holder = value
    if not draw(st.integers(0, 7)):
        del holder[key]
    else:
        own = (
            mangled_text(value)
            if isinstance(value, str)
            else st.just(value * 3 if isinstance(value, list) else [value])
        )
        holder[key] = draw(VALUES | NUMBERS | own)
    return data
