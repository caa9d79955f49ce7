"""Games written as text: `language` reads them, `translation` makes a program, and `machine` runs it."""
