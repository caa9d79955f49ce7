"""Refusal messages that the games share."""

#: For an action that the built-in rules would allow.
BY_VARIANT = "The rules of this variant do not allow that."
