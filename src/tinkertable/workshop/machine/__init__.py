"""One compiled machine for every game that is written as text. A state is a flat list of integers."""
